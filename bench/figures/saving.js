import { median } from '../../scripts/median.ts';
import { GAMES } from '../../src/games/all.ts';
import { writeRun } from '../../src/run/format.ts';
import { MAX_RUN_TICKS } from '../../src/run/limits.ts';
import { rebuildRun } from '../../src/run/rebuild.ts';
import { readRecording } from '../../src/run/recording.ts';
import { advance } from '../../src/run/run.ts';
import { openPlayerData } from '../../src/storage/player-data.ts';
import { createRunSaver } from '../../src/storage/run-saver.ts';
import { runOf } from '../../scripts/bots/index.ts';
import { openArcade } from '../support/pages.js';
import { smoke } from '../support/runs.js';

const TICKS_PER_MINUTE = 3600;
const SAVES = 120;
const AIDS = { step: false, noDamage: true, noTimeLimit: true };

/**
 * This level has 256 flames, each between two shelves, which is the most that a level can keep
 * moving for ever.
 */
const CROWDED = [
  ...Array(8).fill(`${'1'.repeat(32)}\n${'='.repeat(32)}`),
  '.'.repeat(32),
  `${'.'.repeat(16)}@${'.'.repeat(15)}`,
].join('\n');

/** Changes key ten times a second, which all but fills the log in six hours. */
function dodge(from, ticks) {
  let run = from;
  for (let i = 0; i < ticks; i++) {
    const turn = Math.floor(run.ticks / 6);
    const move = turn % 2 ? null : ['left', 'right'][Math.imul(turn, turn * 2654435761) >>> 31];
    run = advance(run, { inputs: [{ move, fire: false, use: false }], ...AIDS }).run;
  }
  return run;
}

/**
 * Returns the time of a save, and the characters that it hands to storage, over two minutes of
 * play.
 */
function costOfSaving(from) {
  const data = openPlayerData(null, GAMES, () => {});
  const stored = new Map();
  let characters = 0;
  const counting = {
    ...data,
    change(changes) {
      for (const [key, text] of changes) {
        characters += text?.length ?? 0;
        stored.set(key, text);
      }
    },
    entries: { ...data.entries, get: (key) => stored.get(key) ?? null },
  };
  const saver = createRunSaver(from, {
    data: counting,
    slot: '',
    origin: '',
    isSeedFixed: false,
    isDaily: false,
  });
  let run = dodge(from, 1);
  saver.save(run);
  characters = 0;
  const times = Array.from({ length: SAVES }, () => {
    run = dodge(run, 60);
    const start = performance.now();
    saver.save(run);
    return performance.now() - start;
  });
  return { ms: median(times), characters: characters / SAVES };
}

/**
 * Runs in the page. Opens the save, and returns a timer's longest wait once the progress is shown.
 */
async function longestWait(element) {
  element.shadowRoot.querySelector('[data-main]').click();
  const waits = [];
  while (waits.length < 50 && element.status === 'menu') {
    const start = performance.now();
    await new Promise((resolve) => setTimeout(resolve));
    waits.push(performance.now() - start);
  }
  if (waits.length < 50) throw new Error('The run opened too soon to be timed.');
  return Math.max(...waits.slice(1));
}

/** Compares a save late in a run with an early one, and times the slowest known run to reopen. */
export async function* saving(lab) {
  const minute = dodge(runOf(smoke), TICKS_PER_MINUTE);
  const hours = dodge(minute, MAX_RUN_TICKS - 4 * TICKS_PER_MINUTE);
  costOfSaving(minute);
  const [early, late] = [minute, hours].map(costOfSaving);
  for (const [unit, digits] of [
    ['ms', 2],
    ['characters', 0],
  ]) {
    yield {
      name: `A save, six hours ÷ a minute, in ${unit}`,
      value: `${(late[unit] / early[unit]).toFixed(1)}× (${late[unit].toFixed(digits)} ÷ ${early[unit].toFixed(digits)})`,
      target: 'at most 1.5×',
      meetsTarget: late[unit] / early[unit] <= 1.5,
    };
  }

  // The run is long enough that a fast machine still takes over fifty slices to open it.
  const run = dodge(runOf(smoke, { level: CROWDED }), 60 * TICKS_PER_MINUTE);
  const start = process.cpuUsage();
  rebuildRun(readRecording(writeRun(run), GAMES), GAMES);
  const seconds = (process.cpuUsage(start).user / 1e6) * (MAX_RUN_TICKS / run.ticks);
  yield {
    name: 'Replaying 256 flames, scaled to six hours',
    value: `${seconds.toFixed(0)} s of processor time`,
    target: 'at most 180 s',
    meetsTarget: seconds <= 180,
  };
  const arcade = await openArcade(lab, {
    from: 'script',
    run,
    options: { level: run.setup.level.text },
  });
  const wait = await arcade.element.evaluate(longestWait);
  await arcade.close();
  yield {
    name: 'Longest wait for the page meanwhile',
    value: `${wait.toFixed(0)} ms`,
    target: 'at most 100 ms',
    meetsTarget: wait <= 100,
  };
}
