export { bulwark } from './bulwark.ts';
export { choir, soloist } from './choir.ts';
export { fizzer } from './fizzer.ts';
export { keg } from './keg.ts';
export { master } from './master.ts';
export { sapling } from './sapling.ts';
export { spitter } from './spitter.ts';
export { trunk } from './trunk.ts';
export { tusker } from './tusker.ts';
