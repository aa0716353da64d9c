// Every foe of the family, one line each. A game has only those that its tuning names.

export { boss } from './boss.ts';
export { howler } from './howler.ts';
export { log } from './log.ts';
