import type { Action } from '../engine/input.ts';

/** Gathers one action from each player, since a step needs them all. */
export interface TurnCollector {
  /** For `player`, or else the first who has not chosen. Gives the step, or who is still to choose. */
  add(action: Action, player: number | null, players: number): readonly Action[] | number;
  isHalfChosen(): boolean;
  /** Forgets what is half chosen. */
  clear(): void;
}

export function createTurnCollector(): TurnCollector {
  let chosen: (Action | undefined)[] = [];
  const seats = (players: number): number[] => Array.from({ length: players }, (_, seat) => seat);
  return {
    add(action, player, players) {
      const next = (): number | undefined => seats(players).find((seat) => !chosen[seat]);
      chosen[player ?? next() ?? 0] = action;
      return next() ?? seats(players).map((seat) => chosen[seat] ?? 'wait');
    },
    isHalfChosen: () => chosen.length > 0,
    clear() {
      chosen = [];
    },
  };
}
