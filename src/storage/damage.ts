import type { Card } from '../engine/card.ts';
import { hash } from '../engine/random.ts';
import { readDaily } from './daily.ts';
import type { Changes } from './disk.ts';
import { readDraft } from './drafts.ts';
import { isValid, type Damage } from './entries.ts';
import type { KeyValueStore } from './key-value.ts';
import type { PlayerData } from './player-data.ts';
import { readRunText, readSave } from './saves.ts';
import { readScore } from './scores.ts';
import { readSetting } from './settings.ts';
import { readStars } from './stars.ts';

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

export function damageOf(key: string, text: string, cards: readonly Card[]): Damage | null {
  const [kind, name = ''] = key.split('/');
  const damage = (entry: object | Damage): Damage | null => (isValid(entry) ? null : entry);
  switch (kind) {
    case 'save':
      return damage(readSave(name, text, cards));
    case 'score':
      return damage(readScore(text));
    case 'replay':
      return damage(readRunText(text, cards));
    case 'setting':
      return damage(readSetting(name, text));
    case 'daily':
      return damage(readDaily(text));
    case 'stars':
      return damage(readStars(text));
    case 'draft':
      return damage(readDraft(text));
    case 'kept':
      return name === 'newer' ? name : 'damaged';
    default:
      return 'newer';
  }
}

/** The changes that store an entry over another, and set that one aside if it is unreadable. */
export function replacing(
  { entries, cards }: Pick<PlayerData, 'entries' | 'cards'>,
  key: string,
  text: string,
): Changes {
  const changes = new Map([[key, text]]);
  const old = entries.get(key);
  const damage = old !== null && damageOf(key, old, cards);
  return damage ? changes.set(keptKey({ key, text: old, damage }), old) : changes;
}

/** Replays are left out: there can be hundreds, and each is checked when it is opened. */
export function unreadablesIn(entries: KeyValueStore, cards: readonly Card[]): Unreadable[] {
  return entries.keys().flatMap((key) => {
    const text = entries.get(key) ?? '';
    const damage = key.startsWith('replay/') ? null : damageOf(key, text, cards);
    return damage ? [{ key, text, damage }] : [];
  });
}
