import {
  memo,
  useRef,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { same, type Point } from '../../../engine/grid.ts';
import { glyphFor } from '../../../engine/level/rows.ts';
import { useLanguage } from '../language.ts';
import { EMPTY, sizeOf, type Sketch } from '../sketch.ts';
import { EDITOR_WORDS } from '../words/index.ts';
import { lineBetween, movedBy, within } from './moves.ts';
import type { Tiles } from './tiles.tsx';
import './paint.css';

interface CellProps {
  readonly label: string;
  /** The glyph's picture, or failing that the glyph. */
  readonly tile: ReactNode;
  readonly isCursor: boolean;
  readonly isFlawed: boolean;
}

const Cell = memo(function Cell({ label, tile, isCursor, isFlawed }: CellProps): ReactNode {
  return (
    <div role="gridcell" aria-label={label} aria-invalid={isFlawed} tabIndex={isCursor ? 0 : -1}>
      <span aria-hidden>
        {typeof tile === 'string' ? <span className="tile">{tile}</span> : tile}
      </span>
    </div>
  );
});

interface Props {
  readonly sketch: Sketch;
  readonly tiles: Tiles;
  readonly brush: string;
  readonly flaw: Point | null;
  /** Whether a finger scrolls the sheet, and does not paint on it. */
  readonly isScrolling: boolean;
  readonly helpId: string;
  readonly onPaint: (cells: readonly Point[], glyph: string, gesture?: object) => void;
  readonly onBrush: (glyph: string) => void;
}

/** The whole level as a grid to paint on, by pointer or by keyboard. */
export function Sheet(props: Props): ReactNode {
  const { sketch, tiles, brush, flaw, isScrolling, helpId, onPaint, onBrush } = props;
  const { lang, wordsOf } = useLanguage();
  const say = EDITOR_WORDS[lang];
  const size = sizeOf(sketch);
  const [wanted, setCursor] = useState<Point>({ x: 0, y: 0 });
  const cursor = within(wanted, size);
  const stroke = useRef<{ pointerId: number; glyph: string; last: Point } | null>(null);

  function moveTo(grid: Element, cell: Point, options?: FocusOptions): void {
    setCursor(cell);
    (grid.children[cell.y]?.children[cell.x] as HTMLElement | undefined)?.focus(options);
  }

  function cellUnder({ currentTarget, clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const x = Math.floor(((clientX - left) / width) * size.columns);
    return within({ x, y: Math.floor(((clientY - top) / height) * size.rows) }, size);
  }

  function press(event: PointerEvent): void {
    if (!event.isPrimary || event.button === 1) return;
    if (isScrolling && event.pointerType === 'touch') return;
    const glyph = event.button === 2 ? EMPTY : brush;
    stroke.current = { pointerId: event.pointerId, glyph, last: cellUnder(event) };
    event.currentTarget.setPointerCapture(event.pointerId);
    drag(event);
  }

  function drag(event: PointerEvent): void {
    const held = stroke.current;
    if (held?.pointerId !== event.pointerId) return;
    const cell = cellUnder(event);
    onPaint(lineBetween(held.last, cell), held.glyph, held);
    held.last = cell;
    moveTo(event.currentTarget, cell, { preventScroll: true });
  }

  function type(event: KeyboardEvent): void {
    const { key, ctrlKey, altKey, metaKey, shiftKey } = event;
    // Many layouts need AltGr or Option for # and @, and Windows reports AltGr as Ctrl with Alt.
    if (metaKey || (ctrlKey && !altKey) || (altKey && key.length > 1)) return;
    const to = movedBy(key, cursor, size);
    const typed = key.length === 1 ? glyphFor(key, sketch.game) : undefined;
    if (to) {
      if (shiftKey) onPaint(lineBetween(cursor, to), brush);
      moveTo(event.currentTarget, to);
    } else if (key === ' ' || key === 'Enter') onPaint([cursor], brush);
    else if (key === 'Delete' || key === 'Backspace') onPaint([cursor], EMPTY);
    else if (typed) {
      onBrush(typed);
      onPaint([cursor], typed);
    } else return;
    event.preventDefault();
  }

  function cellAt(cell: Point): ReactNode {
    const glyph = sketch.rows[cell.y]?.[cell.x] ?? '';
    const name = sketch.game.levels.legend[glyph]?.(wordsOf(sketch.game));
    return (
      <Cell
        key={cell.x}
        label={say.cell(name ?? (glyph ? say.unknown(glyph) : say.missing), cell)}
        tile={tiles.get(glyph) ?? glyph}
        isCursor={same(cell, cursor)}
        isFlawed={flaw !== null && same(cell, flaw)}
      />
    );
  }

  return (
    <div className="max-h-[80dvh] overflow-auto">
      <div
        role="grid"
        aria-label={say.sheet}
        aria-describedby={helpId}
        className={`sheet ${isScrolling ? '' : 'touch-pinch-zoom'}`}
        style={{ '--columns': size.columns } as CSSProperties}
        onPointerDown={press}
        onPointerMove={drag}
        onLostPointerCapture={() => (stroke.current = null)}
        onContextMenu={(event) => event.preventDefault()}
        onKeyDown={type}
        // A screen reader can move the focus to any cell by itself.
        onFocus={({ target }) => setCursor(placeOf(target))}
      >
        {Array.from({ length: size.rows }, (_, y) => (
          <div key={y} role="row">
            {Array.from({ length: size.columns }, (_, x) => cellAt({ x, y }))}
          </div>
        ))}
      </div>
    </div>
  );
}

function placeOf(cell: Element): Point {
  const indexOf = (node: Element | null): number =>
    [...(node?.parentElement?.children ?? [])].findIndex((it) => it === node);
  return { x: indexOf(cell), y: indexOf(cell.parentElement) };
}
