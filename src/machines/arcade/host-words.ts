import type { Language } from '../../engine/language.ts';
import type { Words } from '../../i18n/words/en.ts';
import { isHostPlan, isHostRun } from './host.ts';
import { planOn } from './menu.ts';
import type { HostWords } from './options.ts';
import type { ArcadeContext } from './types.ts';

/** The last result for each arcade's words, so that a selector gets the same object again. */
const latest = new WeakMap<HostWords, { inputs: unknown[]; language: Language<Words> }>();

/**
 * Returns the language with the text of the host's slots in it, so that what is spoken is what is
 * shown. Like the slots, that text applies only to the game that the host's options describe.
 */
export function languageWithHostWords(context: ArcadeContext): Language<Words> {
  const { language: base, options, menu, runStart } = context;
  const { words } = options;
  if (!words) return base;
  const isRun = !!runStart && runStart.kind !== 'lesson';
  const plan = isRun ? runStart.plan : planOn(menu.at(-1));
  if (!plan || !(isRun ? isHostRun(context, runStart) : isHostPlan(context, plan))) return base;

  // A host's title names its whole pack, and not one level of it.
  const title = menu.at(-1)?.choice.list ? undefined : words.title;
  const inputs = [base, plan.game.id, isRun, title];
  const known = latest.get(words);
  if (known?.inputs.every((it, i) => it === inputs[i])) return known.language;
  const language: Language<Words> = {
    ...base,
    endings: isRun ? { won: words.won, lost: words.lost } : undefined,
    textsOf(game) {
      const own = base.textsOf(game);
      if (game.id !== plan.game.id) return own;
      const { goal = own.goal, goal: levelGoal = own.levelGoal } = words;
      return { ...own, title: title ?? own.title, goal, levelGoal };
    },
  };
  latest.set(words, { inputs, language });
  return language;
}
