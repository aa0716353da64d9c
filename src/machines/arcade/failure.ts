import type { Card } from '../../engine/card.ts';
import type { Language } from '../../engine/language.ts';
import type { Words } from '../../i18n/words/en.ts';
import type { RunFault } from '../../run/words/faults/en.ts';
import { FileNotFetched } from './host-file.ts';

/** Why a request could not be carried out. The host gets the code in `arcade-error`. */
export type Failure =
  | {
      readonly code: RunFault;
      readonly game?: Card;
      readonly explain: (language: Language<Words>) => string;
    }
  | { readonly code: 'download'; readonly error: unknown }
  | { readonly code: 'not-offered'; readonly game: Card };

export function explainFailure(failure: Failure, language: Language<Words>): string {
  const { say, textsOf } = language;
  if (failure.code === 'not-offered') return say.notOffered(textsOf(failure.game).title);
  if (failure.code !== 'download') return failure.explain(language);
  const { error } = failure;
  return error instanceof FileNotFetched
    ? say.fileFailed(error.url.slice(0, 100), error.status)
    : say.downloadFailed;
}
