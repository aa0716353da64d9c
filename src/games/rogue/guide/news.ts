import { offset } from '../../../engine/compass.ts';
import { DIRECTIONS } from '../../../engine/grid.ts';
import { sentences } from '../../../engine/language.ts';
import { has } from '../../../engine/rules.ts';
import { hitsLeft } from '../rules/boss.ts';
import { DOORWAY } from '../rules/doors.ts';
import { bossOf, CRACKED, groundAt, roomOf } from '../rules/room.ts';
import type { Rogue, RogueEvent } from '../rules/state.ts';
import type { Words } from '../words/en.ts';
import { woundIn } from './forecast.ts';

/** What a glance from the doorway takes in. */
export function sayRoom(state: Rogue, say: Words): string {
  const room = roomOf(state);
  const crack = DIRECTIONS.find((way) => groundAt(room, DOORWAY[way]) === CRACKED);
  const contents = [
    bossOf(room) && say.master,
    ...(['howler', 'log'] as const).map((kind) => {
      const { length } = room.foes.filter((foe) => foe.kind === kind);
      return length > 0 && say.foes(kind, length);
    }),
    ...new Set(room.items.map(({ kind }) => say.names[kind])),
  ];
  return sentences(
    contents.filter(Boolean).join(', ') || say.emptyRoom,
    crack && `${say.names.cracked} ${say.compass.toward[crack]}`,
  );
}

export function sayRefusal({ hero }: Rogue, say: Words): string {
  return say.needs(!hero.hasKey, !hero.hasStaff);
}

/** The events that matter at any speed, most important first. */
export function sayEvents(state: Rogue, events: readonly RogueEvent[], say: Words): string {
  const { sounds } = say.texts;
  const room = roomOf(state);
  const boss = bossOf(room);
  const wound = woundIn(events);
  const heart = room.items.findLast(({ kind }) => kind === 'heart');
  return sentences(
    wound && say.hurt(wound.by),
    ...(['key', 'staff', 'heart'] as const).map((item) => has(events, item) && say.taken(item)),
    has(events, 'hurt', 'heart') && say.hearts(state.hero.health),
    boss && has(events, 'struck') && `${sounds.struck}, ${say.hitsLeft(hitsLeft(state, boss))}`,
    ...(['crumbled', 'unlocked', 'finished'] as const).map((it) => has(events, it) && sounds[it]),
    heart &&
      has(events, 'finished') &&
      `${say.names.heart}, ${offset(state.hero, heart, say.compass)}`,
    has(events, 'refused') && sayRefusal(state, say),
    has(events, 'entered') && sayRoom(state, say),
  );
}
