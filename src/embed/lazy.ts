// The entry `grid-arcade/lazy`: the element, with the arcade left on the server until it is wanted.

import './refuse-old-browser.ts';
import './jsx-types.ts';
import { defineElement } from './shell.ts';
import { standIn } from './stand-in.ts';

export type * from './element.ts';
export { addLanguage } from './add-language.ts';

defineElement((element, handOver) =>
  standIn(element, handOver, async () => (await import('./arcade.ts')).drive(element)),
);
