import { DIRECTIONS } from '../../../engine/grid.ts';
import { offset, sentences, TOWARD, type Lang } from '../../../engine/language.ts';
import { has } from '../../../engine/rules.ts';
import { hitsLeft } from '../rules/boss.ts';
import { DOORWAY } from '../rules/doors.ts';
import { bossOf, CRACKED, groundAt, roomOf } from '../rules/room.ts';
import type { Rogue, RogueEvent } from '../rules/state.ts';
import { WORDS } from '../words.ts';
import { woundIn } from './forecast.ts';

/** What a glance from the doorway takes in. */
export function sayRoom(state: Rogue, lang: Lang): string {
  const say = WORDS[lang];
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
    crack && `${say.names.cracked} ${TOWARD[lang][crack]}`,
  );
}

export function sayRefusal({ hero }: Rogue, lang: Lang): string {
  return WORDS[lang].needs(!hero.hasKey, !hero.hasStaff);
}

/** The events that matter at any speed, most important first. */
export function sayEvents(state: Rogue, events: readonly RogueEvent[], lang: Lang): string {
  const say = WORDS[lang];
  const { sounds } = say.blurb;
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
    heart && has(events, 'finished') && `${say.names.heart}, ${offset(state.hero, heart, lang)}`,
    has(events, 'refused') && sayRefusal(state, lang),
    has(events, 'entered') && sayRoom(state, lang),
  );
}
