// If the rest of the script throws before it defines the element, this does, to say so.

import { showFailure } from './notice.ts';
import { defineElement, IDLE } from './shell.ts';

void Promise.resolve().then(() =>
  defineElement((element) => ({ ...IDLE, connect: () => showFailure(element, 'crashed') })),
);
