import type { Hint, Question } from '../engine/guide.ts';
import type { Action } from '../engine/input.ts';
import type { GameEvent } from '../engine/rules.ts';
import type { Replay } from '../run/replay.ts';
import type { PlayedSteps } from '../run/step.ts';
import type { RunFault } from '../run/words/en.ts';
import type { PlayerData } from '../storage/player-data.ts';
import type { Save } from '../storage/saves.ts';
import type { Settings } from '../storage/settings.ts';
import type { Choice, Options } from './options.ts';
import type { Panel } from './panels.ts';

/** All that can be sent to the chart. */
export type AppEvent =
  // From the element and the page round it.
  | { type: 'attach' | 'detach' | 'start' | 'pageHidden' | 'dataChanged' | 'layoutLearned' }
  | { type: 'configure'; options: Options; data?: PlayerData }
  | { type: 'touch'; isTouch: boolean }
  | { type: 'fullscreen'; isFullscreen: boolean }
  | { type: 'crash' | `xstate.error.actor.${string}`; error: unknown }
  // From the menus.
  | { type: 'choose'; choice: Choice }
  | { type: 'choosePlayers'; players: number }
  | { type: 'openLevel'; source: string | Uint8Array }
  | { type: 'watch'; source: string | Uint8Array }
  | { type: 'continue'; save: Save }
  | { type: 'openPanel'; panel: Panel }
  | { type: 'changeSettings'; settings: Partial<Settings> }
  | { type: 'play' | 'back' | 'menu' | 'retry' | 'dismissWarning' }
  // From the controls, in play and in a replay.
  | { type: 'act' | 'keepGoing' | 'travel'; actions: readonly Action[] }
  | { type: 'pause' | 'resume' | 'next' | 'restart' | 'rewind' | 'stepReplay' | 'takeOver' }
  | { type: 'seek'; tick: number }
  | { type: 'setPace'; pace: number }
  | SpeechRequest
  // From the chart and its actors.
  | { type: 'frame'; ms: number }
  | { type: 'progress'; progress: number }
  | { type: 'checked'; replay: Replay }
  | { type: 'refuse'; fault: RunFault }
  | { type: 'ranked'; scoreId: string }
  | { type: 'hint'; hint: Hint | null }
  | { type: 'settingsChanged' | 'languageChanged' | 'storageFailed' };

export type EventOf<Type extends AppEvent['type']> = AppEvent & { type: Type };

type SpeechRequest =
  { type: 'ask'; question: Question | 'describe' | 'repeat' } | { type: 'announce'; text: string };

/** What the chart emits, for its actors to answer with speech, sound, frames and saves. */
export type News =
  /** A run that is the player's own from here on: a new one, or a replay taken over. */
  | { type: 'runStarted'; replaces?: Save }
  | { type: 'runContinued'; save: Save }
  | { type: 'stageBegan' | 'rewound' | 'pageHidden' }
  | { type: 'ticked'; events: readonly GameEvent[] }
  | { type: 'stepped'; steps: PlayedSteps }
  | SpeechRequest;

/** What happened on the board, whether the clock or a step moved it. */
export function eventsIn(item: News): readonly GameEvent[] {
  if (item.type === 'ticked') return item.events;
  return item.type === 'stepped' ? item.steps.result.events : [];
}

/** Whether an event did no more than let real time pass. */
export function isOnlyTicks(news: readonly News[]): boolean {
  return news.every(({ type }) => type === 'ticked');
}
