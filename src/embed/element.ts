// The entry `grid-arcade/element`, and the whole of `dist/grid-arcade.js`.

import { WHOLE_CATALOG } from '../catalog/whole.ts';
import { defineArcade } from './define.ts';
import './jsx-types.ts';

export type { ArcadeStatusEvent, GridArcadeElement } from './dom-types.ts';
export type {
  ArcadeHandle,
  ArcadeOptions,
  ArcadeStatus,
  ArcadeStatusDetail,
  GameName,
  RunSummary,
} from './types.ts';

defineArcade(WHOLE_CATALOG);
