import type { Game } from '../engine/game.ts';
import { hash } from '../engine/random.ts';
import type { Shelf } from '../platform/shelf.ts';
import { readDaily } from './daily.ts';
import { isSound, type Damage } from './entries.ts';
import { readRunText, readSave } from './saves.ts';
import { readScore } from './scores.ts';
import { readSetting } from './settings.ts';

/** An entry that this release cannot use, and keeps for the player to download. */
export interface Unreadable {
  readonly key: string;
  readonly text: string;
  readonly damage: Damage;
}

/** Where an unreadable entry goes when its key is needed: `kept/<damage>/<hash>/<key>`. */
export function keptKey({ key, text, damage }: Unreadable): string {
  return `kept/${damage}/${hash(text).toString(36)}/${key}`;
}

export function damageOf(key: string, text: string, games: readonly Game[]): Damage | null {
  const [kind, name = ''] = key.split('/');
  const damage = (entry: object | Damage): Damage | null => (isSound(entry) ? null : entry);
  switch (kind) {
    case 'save':
      return damage(readSave(name, text, games));
    case 'score':
      return damage(readScore(text));
    case 'replay':
      return damage(readRunText(text, games));
    case 'setting':
      return damage(readSetting(name, text));
    case 'daily':
      return damage(readDaily(text));
    case 'kept':
      return name === 'newer' ? name : 'damaged';
    default:
      return 'newer';
  }
}

/** Replays are left out: there can be hundreds, and each is checked when it is opened. */
export function unreadablesOn(shelf: Shelf, games: readonly Game[]): Unreadable[] {
  return shelf.keys().flatMap((key) => {
    const text = shelf.get(key) ?? '';
    const damage = key.startsWith('replay/') ? null : damageOf(key, text, games);
    return damage ? [{ key, text, damage }] : [];
  });
}
