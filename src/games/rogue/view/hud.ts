import type { Gauge } from '../../../engine/scene.ts';
import type { Kind } from '../art/index.ts';
import { mapOf, markOf } from '../guide/exits.ts';
import { sayExplored } from '../guide/survey.ts';
import { contentOf } from '../rules/content.ts';
import { fullHealth, hitsLeft } from '../rules/foes.ts';
import { bossOf, roomOf } from '../rules/room.ts';
import type { Rogue } from '../rules/state.ts';
import type { Words } from '../words/en.ts';
import { capital, foeWords, itemWords } from '../words/lookup.ts';

function hearts(state: Rogue): Kind[] {
  return Array.from({ length: state.numbers.health / 2 }, (_, i) => {
    const halves = state.hero.health - 2 * i;
    return halves > 1 ? 'fullHeart' : halves === 1 ? 'halfHeart' : 'lostHeart';
  });
}

export function hud(state: Rogue, say: Words): Gauge[] {
  const { labels } = say;
  const { hero } = state;
  const boss = bossOf(roomOf(state));
  const gauges: Gauge[] = [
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
      cells: mapOf(state).map((row) => row.map((room) => (room ? markOf(state, room) : null))),
    },
  ];
  for (const item of contentOf(state).items) {
    if (!item.isCarried(state)) continue;
    gauges.push({
      type: 'icons',
      spot: 'top-right',
      label: capital(itemWords(item, say).name),
      value: say.carried,
      icons: [item.kind],
    });
  }
  if (boss) {
    const amount = hitsLeft(state, boss);
    const most = fullHealth(state, boss);
    gauges.push({
      type: 'meter',
      spot: 'bottom-left',
      label: capital(foeWords(boss, say).name),
      value: `${amount}/${most}`,
      amount,
      most,
    });
  }
  return gauges;
}
