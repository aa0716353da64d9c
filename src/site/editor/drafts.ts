import * as v from 'valibot';
import { attempt } from '../../platform/attempt.ts';

/** The version is in the key, so no release ever writes over a format that it does not know. */
const KEY = 'grid-arcade-editor/1';

const DRAFTS = v.object({
  text: v.string(),
  /** Drafts that another took the place of, newest first. */
  earlier: v.array(v.string()),
});

export type Drafts = v.InferOutput<typeof DRAFTS>;

/** Null when nothing is stored. A damaged entry becomes the draft, for its author to rescue. */
export function loadDrafts(): Drafts | null {
  const stored = attempt(() => localStorage.getItem(KEY));
  if (!stored) return null;
  return attempt(() => v.parse(DRAFTS, JSON.parse(stored))) ?? { text: stored, earlier: [] };
}

/** Says whether they were stored. */
export function storeDrafts(drafts: Drafts): boolean {
  return attempt(() => localStorage.setItem(KEY, JSON.stringify(drafts)) ?? true) ?? false;
}
