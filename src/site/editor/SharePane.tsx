import type { ReactNode } from 'react';
import { levelLink } from '../../engine/level/link.ts';
import type { Level } from '../../engine/level/read.ts';
import { download } from '../../platform/files.ts';
import { Copy } from '../shell/Copy.tsx';
import { SITE_URL } from '../shell/open.tsx';
import { useTaste } from '../shell/player.ts';
import { scriptSnippet } from '../snippets.ts';
import { EDITOR_WORDS } from './words/index.ts';

function fileName(title = ''): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['level'];
  return `${words.join('-')}.txt`;
}

/** Only a sound level can be passed on, but any draft can be downloaded, just as it was typed. */
export function SharePane({ level, text }: { level: Level | null; text: string }): ReactNode {
  const say = EDITOR_WORDS[useTaste().lang];
  return (
    <div className="pane gap-2">
      <h2>{say.share}</h2>
      <Copy label={say.copyLink} text={level && SITE_URL + levelLink(level.text)} />
      <Copy label={say.copySnippet} text={level && scriptSnippet(SITE_URL, {}, level.text)} />
      <button
        type="button"
        className="button"
        onClick={() => download(fileName(level?.title), text)}
      >
        {say.download}
      </button>
    </div>
  );
}
