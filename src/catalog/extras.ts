// What a plain game in one of our languages can be played without, and so is downloaded when needed.

export { gamesForPack, readPack } from '../engine/level/pack.ts';
export { gamesForLevel, readLevel } from '../engine/level/read.ts';
export { overlaid } from './overlay.ts';
