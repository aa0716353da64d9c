import type { Game } from '../../engine/game.ts';
import { isDirection } from '../../engine/grid.ts';
import type { Action, Control } from '../../engine/input.ts';
import {
  isQuestion,
  keymapFor,
  type Binding,
  type Command,
  type Intent,
} from '../../input/keymap.ts';
import { goesByTurns } from '../../run/play-options.ts';
import type { Words } from '../../locales/en.ts';
import type { Cabinet } from '../cabinet.ts';
import { lobbyOf } from '../lobby.ts';
import { steerReplay } from './replay.ts';

/** What keys, fingers and pads all come down to. */
export interface Controls {
  /** `source` names the key, finger or button. Says whether the intent means anything now. */
  press(intent: Intent, source: string, isRepeat?: boolean): boolean;
  release(source: string): void;
  /** Whether a press on an end screen is left over from play, and must not work its buttons. */
  isLeftOver(control: Control, isRepeat?: boolean): boolean;
}

/** After a stage ends, fire does nothing until it has been left alone for this long. */
const FIRE_QUIET_MS = 1500;
const MOVE_QUIET_MS = 600;

export function keymapName(game: Game, players: number): string {
  return `${game.id}/${players}`;
}

/** The game that the screen is about: the run's, else the start screen's. */
export function currentGame({
  flow,
  display,
}: Cabinet): { game: Game; players: number } | undefined {
  return flow.now().run?.setup ?? lobbyOf(display.get()).plan;
}

export function currentKeymap(cabinet: Cabinet, current = currentGame(cabinet)): Binding[] {
  if (!current) return keymapFor([]);
  const { game, players } = current;
  const chosen = cabinet.display.get().settings.keys[keymapName(game, players)];
  return keymapFor(game.keys[players - 1] ?? [], chosen);
}

export function createControls(cabinet: Cabinet, signal: AbortSignal): Controls {
  const { flow, display, narrator, held } = cabinet;
  const say = (): Words => display.get().language.say;
  /** Each player's action for the coming step, as far as they have chosen. */
  let chosen: (Action | undefined)[] = [];
  let lastActions: readonly Action[] = [];
  let wasNews = false;
  let endedAt = 0;
  let firedAt = 0;

  const stopListening = flow.listen(({ status, run }, news, before) => {
    if (status !== before.status) endedAt = firedAt = performance.now();
    for (const item of news) {
      chosen = [];
      if (item.type === 'strode')
        wasNews = run?.setup.game.guide.isNews(item.played.result) ?? false;
      else lastActions = [];
    }
  });
  signal.addEventListener('abort', stopListening);

  function act(action: Action, by: number | null, players: number): void {
    const seats = Array.from({ length: players }, (_, player) => player);
    chosen[by ?? seats.find((player) => !chosen[player]) ?? 0] = action;
    const next = seats.find((player) => !chosen[player]);
    if (next !== undefined) return narrator.tell(say().yourTurn(next + 1));
    lastActions = seats.map((player) => chosen[player] ?? 'wait');
    flow.send({ type: 'act', actions: lastActions });
  }

  function play(intent: Intent, source: string, isRepeat: boolean): boolean {
    const { run, style } = flow.now();
    if (!run) return false;
    const { game, players } = run.setup;
    const byTurns = goesByTurns(game, style);
    // A held key walks on, but not past something that the player has yet to hear.
    const isHeldBack = isRepeat && !game.rules.turnBased && (wasNews || players > 1);
    if ('control' in intent) {
      narrator.dismiss();
      if (!byTurns) held.press(source, intent.control, intent.player);
      else if (!isHeldBack) act(intent.control, intent.player, players);
    } else if (!byTurns) {
      if (!isRepeat) narrator.tell(say().onlyInSteps);
    } else if (intent.command === 'wait') {
      if (!isHeldBack) act('wait', null, players);
    } else if (isRepeat) return true;
    else if (intent.command === 'keepGoing' && chosen.length > 0) act('wait', null, players);
    else if (intent.command === 'keepGoing') {
      const actions = Array.from({ length: players }, (_, player): Action => {
        const last = lastActions[player];
        return last && isDirection(last) ? last : 'wait';
      });
      flow.send({ type: 'keepGoing', actions });
    } else if (game.guide.destinations(run.state, display.get().language.wordsOf(game)).length > 0)
      cabinet.open('travel');
    else narrator.tell(say().nowhereToGo);
    return true;
  }

  function obey(command: Command, isRepeat: boolean): boolean {
    const { status, run } = flow.now();
    const { settings, panels } = display.get();
    const once = (action: () => void): true => {
      if (!isRepeat) action();
      return true;
    };
    if (command === 'mute') return once(() => cabinet.choose({ muted: !settings.muted }));
    if (command === 'help') return once(() => cabinet.open('help'));
    if (!run || panels.length > 0) return false;
    if (command === 'describe' || isQuestion(command)) return once(() => narrator.answer(command));
    if (command === 'repeat') return once(() => narrator.repeat());
    if (command === 'pause' && status === 'playing') return once(cabinet.pause);
    if (command === 'pause' && status === 'paused') return once(cabinet.resume);
    if (command !== 'rewind') return false;
    if (!settings.rewind) return once(() => narrator.tell(say().rewindIsOff));
    flow.send({ type: 'rewind' });
    return true;
  }

  return {
    press(intent, source, isRepeat = false) {
      if (display.get().hasCrashed) return false;
      const { status, tape } = flow.now();
      if (tape && display.get().panels.length === 0 && steerReplay(cabinet, intent, isRepeat))
        return true;
      const isMove =
        'control' in intent || ['wait', 'keepGoing', 'travel'].includes(intent.command);
      if (isMove) return status === 'playing' && !tape && play(intent, source, isRepeat);
      return obey(intent.command, isRepeat);
    },
    release: (source) => held.release(source),
    isLeftOver(control, isRepeat = false) {
      const { status, tape } = flow.now();
      if (tape || !['cleared', 'won', 'lost'].includes(status) || display.get().panels.length > 0)
        return false;
      const now = performance.now();
      if (control !== 'fire') return isRepeat || now - endedAt < MOVE_QUIET_MS;
      const isMashed = isRepeat || now - firedAt < FIRE_QUIET_MS;
      if (isMashed) firedAt = now;
      return isMashed;
    },
  };
}
