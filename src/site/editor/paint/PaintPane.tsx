import { useId, useMemo, useState, type ReactNode } from 'react';
import type { Point } from '../../../engine/grid.ts';
import { GAMES } from '../../../games/all.ts';
import { useTaste } from '../../shell/player.ts';
import type { Desk } from '../desk.ts';
import { useLanguage } from '../language.ts';
import { EMPTY, painted, resized, sizeOf, sketchOf, textOf, type Sketch } from '../sketch.ts';
import { EDITOR_WORDS } from '../words/index.ts';
import { Length } from './Length.tsx';
import { Sheet } from './Sheet.tsx';
import { tilesOf } from './tiles.tsx';

interface Props {
  readonly desk: Desk;
  readonly sketch: Sketch;
  readonly flaw: Point | null;
  readonly announce: (message: string) => void;
  /** Goes under the sheet, where it can grow without moving the cells from under the pointer. */
  readonly children: ReactNode;
}

/** The legend, which is also the choice of brush, and the sheet. */
export function PaintPane({ desk, sketch, flaw, announce, children }: Props): ReactNode {
  const { theme } = useTaste();
  const { lang, wordsOf } = useLanguage();
  const say = EDITOR_WORDS[lang];
  const helpId = useId();
  const { game } = sketch;
  const { legend, most } = game.levels;
  const tiles = useMemo(() => tilesOf(game, theme), [game, theme]);
  // Digits come first among an object's keys, but belong last.
  const glyphs = Object.keys(legend).sort((a, b) => Number(/\d/.test(a)) - Number(/\d/.test(b)));
  const [picked, setBrush] = useState('');
  const brush = glyphs.includes(picked) ? picked : (glyphs[1] ?? EMPTY);
  const [isScrolling, setScrolling] = useState(false);
  const size = sizeOf(sketch);

  function paint(cells: readonly Point[], glyph: string, gesture?: object): void {
    // Pointer events can outrun rendering, so `sketch` may be a stroke behind.
    const latest = sketchOf(desk.work.get().text, GAMES);
    desk.edit(textOf(painted(latest, cells, glyph)), gesture);
    if (!gesture) announce(say.painted(legend[glyph]?.(wordsOf(game)) ?? glyph));
  }

  return (
    <div className="pane">
      <h2>{say.paint}</h2>
      <fieldset className="flex min-w-0 flex-wrap gap-1">
        <legend className="sr-only">{say.legend}</legend>
        {glyphs.map((glyph) => (
          <label key={glyph} className="pick tablet:min-h-9 flex-auto gap-1 px-1 text-sm">
            <input
              type="radio"
              name="brush"
              checked={glyph === brush}
              onChange={() => setBrush(glyph)}
            />
            <span aria-hidden className="relative size-6 flex-none">
              {tiles.get(glyph)}
            </span>
            <span className="tablet:not-sr-only sr-only">{legend[glyph]?.(wordsOf(game))}</span>{' '}
            <kbd className="ml-auto flex-none font-mono">{glyph}</kbd>
          </label>
        ))}
      </fieldset>
      {/* A phone has no room for every name. */}
      <p aria-hidden className="tablet:hidden -my-1 text-sm">
        {legend[brush]?.(wordsOf(game))}
      </p>
      <Sheet
        {...{ sketch, tiles, brush, flaw, isScrolling, helpId }}
        onPaint={paint}
        onBrush={setBrush}
      />
      {children}
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        {(['columns', 'rows'] as const).map((side) => (
          <Length
            key={side}
            label={say[side]}
            value={size[side]}
            most={most[side]}
            onChange={(length) => desk.edit(textOf(resized(sketch, { ...size, [side]: length })))}
          />
        ))}
        <label className="hidden min-h-11 items-center gap-2 text-sm any-pointer-coarse:flex">
          <input
            type="checkbox"
            className="size-6 flex-none"
            checked={isScrolling}
            onChange={({ target }) => setScrolling(target.checked)}
          />
          {say.scroll}
        </label>
      </div>
      <p id={helpId} className="text-soft text-sm">
        {say.paintHelp}
      </p>
    </div>
  );
}
