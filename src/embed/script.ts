// The whole of `dist/grid-arcade.js`. The order of these matters.

import './refuse-old-browser.ts';
import './show-failed-start.ts';
import './element.ts';
