import type { Card } from '../../engine/card.ts';
import type { Words } from '../../locales/en.ts';
import type { Plan } from '../../run/seed.ts';
import type { PlayerData } from '../../storage/player-data.ts';
import { levelKey } from '../../storage/saves.ts';
import { scoresIn, tableOf, type ScoreEntry } from '../../storage/scores.ts';
import type { Settings } from '../../storage/settings.ts';

type Kind = Pick<ScoreEntry, 'level' | 'title' | 'players' | 'stepped' | 'assisted'>;

/** What sets a run apart from the plain game. */
export function tagsOf({ level, title, players, stepped, assisted }: Kind, say: Words): string[] {
  const tags = [
    level && (title || say.customLevel),
    players > 1 && say.players(players),
    stepped && say.modes.step,
    assisted && say.assisted,
  ];
  return tags.flatMap((tag) => tag || []);
}

/** The best score for a plan: in the table that the player's mode leads to, else in any. */
export function bestFor(
  data: PlayerData,
  settings: Settings,
  { game, level, players }: Plan<Card>,
): number | undefined {
  const kind = { game: game.id, rules: game.version, level: levelKey(level), players };
  const scores = scoresIn(data.entries).filter(
    (score) => tableOf({ ...score, ...kind }) === tableOf(score),
  );
  const table = tableOf({ ...kind, stepped: settings.mode === 'step', assisted: false });
  return (scores.find((score) => tableOf(score) === table) ?? scores[0])?.score;
}
