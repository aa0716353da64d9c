// An entry imports this first. It then has the element's name before any newer code can fail.

import { showFailure } from './notice.ts';
import { isTooOld } from './old-browser.ts';
import { defineElement, IDLE } from './shell.ts';

if (isTooOld())
  defineElement((element) => ({ ...IDLE, connect: () => showFailure(element, 'old-browser') }));
