import { howler } from '../foes/howler.ts';
import { log } from '../foes/log.ts';
import { heart, key } from '../items/index.ts';
import type { Tuning } from '../tuning.ts';
import { floorFrom } from './floor.ts';
import {
  bulwark,
  choir,
  fizzer,
  keg,
  master,
  sapling,
  soloist,
  spitter,
  trunk,
  tusker,
} from './foes/index.ts';
import { boots, feather, halo, mirror, salamander } from './relics/body.ts';
import { boomerang, lance, lens, lodestone, prism, trident } from './relics/fire.ts';
import { flint, hook, pouch } from './relics/tools.ts';

export const VERSION_1: Tuning = {
  foes: [
    howler,
    log,
    tusker,
    spitter,
    fizzer,
    bulwark,
    sapling,
    keg,
    choir,
    soloist,
    trunk,
    master,
  ],
  items: [
    heart,
    key,
    lance,
    prism,
    boomerang,
    lodestone,
    trident,
    lens,
    boots,
    feather,
    mirror,
    salamander,
    halo,
    pouch,
    hook,
    flint,
  ],
  floors: [
    floorFrom({
      start: 'vv',
      fights: ['T', 'SQ', 6, 7, 8],
      trial: 11,
      roster: 'vxTTSS',
      boss: 'C',
      arena: '....... ....... ....... ....... .......',
    }),
    floorFrom({
      start: '',
      fights: ['ZZQ', 'B', 'LLv', 11, 12, 13],
      trial: 17,
      roster: 'vLLZZTSBB',
      boss: 'W',
      arena: '#...... ..o.... .....o. .o..... .......',
    }),
    floorFrom({
      start: '',
      fights: ['YQ', 13, 14, 15, 16, 17],
      trial: 21,
      roster: 'xLZZTTSSBY',
      boss: 'M',
      arena: '=...... ....... ...o... ....... .......',
    }),
  ],
  caves: ['chapel', 'roots', 'lava'],
  spread: { columns: 6, rows: 4 },
  pace: { hero: 10, arrow: 10, fireball: 5 },
  queuedTurns: 2,
  cooldown: 20,
  fuse: 110,
  shield: 60,
  reach: 3,
  touch: { arrow: 120, foe: 120, fireball: 190 },
  health: 10,
  rest: 0,
  damage: { arrow: 2, bomb: 2 },
  leastWound: 2,
  drop: { kind: heart.kind, odds: 6 },
  secondsPerRoom: 20,
  pointsPerSecondSaved: 10,
  mostMultiplier: 8,
  hasCrossfire: true,
  marksHarm: true,
  endsAtTop: true,
};

/** One entry per rules version. Stored runs replay by their entry, so a released one never changes. */
export const TUNINGS: readonly Tuning[] = [VERSION_1];
