// The main page as one classic script, for where modules cannot load. See public/boot.js.

import { WHOLE_CATALOG } from '../catalog/whole.ts';
import { openMainPage } from './main-page.ts';

openMainPage(WHOLE_CATALOG);
