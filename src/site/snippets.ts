import type { OptionName } from '../embed/option-names.ts';

/** Options chosen from lists. An empty one is left out, and so keeps its default. */
export type Picks = Partial<Record<OptionName, string>>;

function pairsOf(picks: Picks): [string, string][] {
  return Object.entries(picks).filter(([, value]) => value);
}

function escaped(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

function attribute(name: string, value: string): string {
  return `${name}="${escaped(value).replaceAll('"', '&quot;')}"`;
}

function attributesOf(picks: Picks): string {
  return pairsOf(picks)
    .map(([name, value]) => ` ${attribute(name, value)}`)
    .join('');
}

export function scriptSnippet(site: string, picks: Picks, level?: string): string {
  const inside = level === undefined ? '' : `<pre>\n${escaped(level)}\n</pre>`;
  return [
    `<script ${attribute('src', `${site}grid-arcade.js`)} defer></script>`,
    `<grid-arcade${attributesOf(picks)}>${inside}</grid-arcade>`,
  ].join('\n');
}

export function installSnippet(version: string): string {
  return `npm install ../grid-arcade/grid-arcade-${version}.tgz`;
}

export function reactSnippet(picks: Picks): string {
  return [
    `import { Arcade } from 'grid-arcade';`,
    '',
    'export default function Game() {',
    `  return <Arcade${attributesOf(picks)} />;`,
    '}',
  ].join('\n');
}

export function frameSnippet(site: string, picks: Picks, title: string): string {
  const query = new URLSearchParams(pairsOf(picks)).toString();
  const attributes = Object.entries({
    src: query ? `${site}?${query}` : site,
    title,
    width: '100%',
    height: '540',
    style: 'border: 0',
    sandbox: 'allow-scripts allow-same-origin allow-downloads',
    allow: 'fullscreen; gamepad; clipboard-write',
  });
  const lines = attributes.map(([name, value]) => `  ${attribute(name, value)}`);
  return ['<iframe', ...lines, '></iframe>'].join('\n');
}
