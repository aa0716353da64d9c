import { gamesIn } from '../catalog/catalog.ts';
import type { Game } from '../engine/game.ts';
import { explain } from '../engine/level/fault.ts';
import { readLevel } from '../engine/level/read.ts';
import { fixedSeed, isTooLong, type Plan } from '../run/seed.ts';
import { savesIn, slotOf, type Save } from '../storage/saves.ts';
import type { Choice, Display } from './display.ts';

/** A choice is the menu of all games, one game's start screen, or something that cannot be played. */
export interface Lobby {
  readonly plan?: Plan;
  readonly problem?: string;
}

export function choiceIn({ choices, options }: Display): Choice {
  return choices.at(-1) ?? options;
}

export function lobbyOf(display: Display, choice = choiceIn(display)): Lobby {
  const { language } = display;
  const { seed } = choice;
  if (isTooLong(seed)) return { problem: language.say.run.longSeed };
  const reader = { games: gamesIn(display.catalog), game: choice.game ?? undefined };
  const reading = choice.level === null ? null : readLevel(choice.level, reader);
  if (reading && !reading.ok) return { problem: explain(reading.fault, language).message };
  const level = reading?.level ?? null;
  const game = level?.game ?? choice.game;
  if (!game) return {};
  return { plan: { game, level, seed, players: Math.min(choice.players, game.keys.length) } };
}

/** The plan of the first screen that offers a game's runs: the options' own, or the game's card. */
export function firstPlan(display: Display, game: Game): Plan | undefined {
  const { options } = display;
  return lobbyOf(display, options).plan ?? lobbyOf(display, { ...options, game }).plan;
}

/** The score to beat, for as long as the player keeps to the game that it came with. */
export function scoreToBeat(display: Display): number | null {
  const [{ seed, level }, { options }] = [choiceIn(display), display];
  return seed === options.seed && level === options.level ? options.beat : null;
}

export function slotFor(plan: Plan): string {
  return slotOf({ ...plan, seed: fixedSeed(plan) });
}

/** The unfinished runs that a start screen offers: its own first, then those begun from it. */
export function savesFor({ data }: Display, plan: Plan): { own: Save[]; others: Save[] } {
  const saves = savesIn(data.entries, data.cards);
  const isOwn = (save: Save): boolean => save.slot === slotFor(plan);
  return {
    own: saves.filter(isOwn),
    others: saves.filter((save) => !isOwn(save) && save.origin === slotOf(plan)),
  };
}
