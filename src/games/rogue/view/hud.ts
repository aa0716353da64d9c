import { same } from '../../../engine/grid.ts';
import type { Gauge } from '../../../engine/scene.ts';
import type { Kind } from '../art/index.ts';
import { knownRooms } from '../guide/exits.ts';
import { sayExplored } from '../guide/survey.ts';
import { hitsLeft } from '../rules/boss.ts';
import { bossOf, roomOf } from '../rules/room.ts';
import type { Rogue } from '../rules/state.ts';
import { floorTuningOf, tuningOf } from '../tuning.ts';
import type { Words } from '../words/en.ts';

function hearts(state: Rogue): Kind[] {
  return Array.from({ length: tuningOf(state).health / 2 }, (_, i) => {
    const halves = state.hero.health - 2 * i;
    return halves > 1 ? 'fullHeart' : halves === 1 ? 'halfHeart' : 'lostHeart';
  });
}

/** Cropped to what is known, so that its edges give nothing away. */
function minimap(state: Rogue): (Kind | null)[][] {
  const known = knownRooms(state);
  const span = (axis: 'x' | 'y'): number[] =>
    [...new Set(known.map((room) => room[axis]))].sort((a, b) => a - b);
  return span('y').map((y) =>
    span('x').map((x) => {
      const room = known.find((it) => same(it, { x, y }));
      if (!room) return null;
      if (room === roomOf(state)) return 'mapHere';
      return bossOf(room) ? 'mapBoss' : room.isVisited ? 'mapVisited' : 'mapNew';
    }),
  );
}

export function hud(state: Rogue, say: Words): Gauge<Kind>[] {
  const { labels } = say;
  const { hero } = state;
  const boss = bossOf(roomOf(state));
  const gauges: Gauge<Kind>[] = [
    {
      type: 'icons',
      spot: 'top-left',
      label: labels.health,
      value: say.hearts(hero.health),
      icons: hearts(state),
    },
    { type: 'text', spot: 'top-middle', label: labels.score, value: `${state.score}` },
    { type: 'text', spot: 'bottom-middle', label: labels.floor, value: `${state.stage}` },
    {
      type: 'map',
      spot: 'bottom-right',
      label: labels.map,
      value: sayExplored(state, say),
      cells: minimap(state),
    },
  ];
  for (const item of ['staff', 'key'] as const) {
    if (!(item === 'key' ? hero.hasKey : hero.hasStaff)) continue;
    gauges.push({
      type: 'icons',
      spot: 'top-right',
      label: say.texts.sounds[item],
      value: say.carried,
      icons: [item],
    });
  }
  if (boss) {
    const amount = hitsLeft(state, boss);
    const most = floorTuningOf(state).bossHealth;
    gauges.push({
      type: 'meter',
      spot: 'bottom-left',
      label: labels.boss,
      value: `${amount}/${most}`,
      amount,
      most,
    });
  }
  return gauges;
}
