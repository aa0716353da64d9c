import { useId, useMemo, useState, type ReactNode } from 'react';
import type { Point } from '../../../engine/grid.ts';
import { useTaste } from '../../shell/player.ts';
import type { Desk } from '../desk.ts';
import { History } from '../History.tsx';
import { useLanguage } from '../language.ts';
import { announce, notify } from '../notices.ts';
import { masonryOf } from '../rooms.ts';
import {
  EMPTY,
  painted,
  resized,
  sizeOf,
  sketchIn,
  textOf,
  type Size,
  type Sketch,
} from '../sketch.ts';
import { EDITOR_WORDS } from '../words/index.ts';
import { Brushes } from './Brushes.tsx';
import { Length } from './Length.tsx';
import { within } from './moves.ts';
import { Rooms } from './Rooms.tsx';
import { Sheet } from './Sheet.tsx';
import { tilesOf } from './tiles.tsx';

interface Props {
  readonly desk: Desk;
  readonly sketch: Sketch;
  readonly flaw: Point | null;
  /** Goes under the sheet, where it can grow without moving the cells from under the pointer. */
  readonly children: ReactNode;
}

/** The brushes and the sheet, with its size and its rooms. */
export function PaintPane({ desk, sketch, flaw, children }: Props): ReactNode {
  const { theme } = useTaste();
  const { lang, wordsOf } = useLanguage();
  const say = EDITOR_WORDS[lang];
  const helpId = useId();
  const { game } = sketch;
  const { legend, most } = game.levels;
  const tiles = useMemo(() => tilesOf(game, theme), [game, theme]);
  const masonry = masonryOf(game);
  // Digits come first among an object's keys, but belong last.
  const glyphs = Object.keys(legend).sort((a, b) => Number(/\d/.test(a)) - Number(/\d/.test(b)));
  const nameOf = (glyph: string): string => legend[glyph]?.(wordsOf(game)) ?? glyph;
  const [picked, setBrush] = useState('');
  const brush = glyphs.includes(picked) ? picked : (glyphs[1] ?? EMPTY);
  const [doesFingerDraw, setFingerDraws] = useState(false);
  const size = sizeOf(sketch);
  const [wanted, setCursor] = useState<Point>({ x: 0, y: 0 });
  const cursor = within(wanted, size);
  const [summons, setSummons] = useState(0);

  function paint(cells: readonly Point[], glyph: string, gesture?: object): void {
    // Pointer events can outrun rendering, so `sketch` may be a stroke behind.
    desk.editLevel(textOf(painted(sketchIn(desk.level()), cells, glyph)), { gesture });
    if (!gesture) announce(say.painted(nameOf(glyph)));
  }

  function resize(side: keyof Size, length: number): void {
    const latest = sketchIn(desk.level());
    const { sketch: next, cut } = resized(latest, { ...sizeOf(latest), [side]: length });
    desk.editLevel(textOf(next), {
      gesture: side + Math.sign(length - size[side]),
      loses: () => cut.length > 0,
    });
    const things = [...new Set(cut)].map((glyph) => {
      const count = cut.filter((it) => it === glyph).length;
      return nameOf(glyph) + (count > 1 ? ` × ${count}` : '');
    });
    if (cut.length > 0) notify((say) => say.cutOff(things.join(', ')));
  }

  function goTo(cell: Point): void {
    setCursor(cell);
    setSummons(summons + 1);
  }

  return (
    <div className="roomy:col-span-2 desk:col-span-1 flex min-w-0 flex-col gap-2">
      <h2 className="sr-only">{say.paint}</h2>
      <div className="bench">
        <div className="flex items-center gap-1">
          <p aria-hidden className="line-clamp-2 flex-1 text-sm leading-[1.2] font-bold">
            {nameOf(brush)}
          </p>
          <History desk={desk} />
        </div>
        <Brushes
          label={say.legend}
          names={new Map(glyphs.map((glyph) => [glyph, nameOf(glyph)]))}
          {...{ tiles, brush }}
          onBrush={setBrush}
        />
        <Sheet
          {...{ sketch, tiles, brush, flaw, cursor, summons, doesFingerDraw, helpId }}
          onPaint={paint}
          onCancel={desk.cancel}
          onCursor={setCursor}
          onBrush={setBrush}
        />
      </div>
      <label className="hidden min-h-11 items-center gap-2 text-sm any-pointer-coarse:flex">
        <input
          type="checkbox"
          className="size-6 flex-none"
          checked={doesFingerDraw}
          onChange={({ target }) => setFingerDraws(target.checked)}
        />
        {say.fingerDraws}
      </label>
      {children}
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        {(['columns', 'rows'] as const).map((side) => (
          <Length
            key={side}
            label={say[side]}
            value={size[side]}
            most={most[side]}
            onChange={(length) => resize(side, length)}
          />
        ))}
      </div>
      {masonry && <Rooms {...{ desk, sketch, masonry, cursor }} onGo={goTo} />}
      <p id={helpId} className="text-soft text-sm">
        {say.paintHelp}
      </p>
    </div>
  );
}
