import type { Ink } from '../../engine/art.ts';
import type { Effect } from '../../engine/feedback.ts';
import { CELL, clamp, type Point } from '../../engine/grid.ts';
import type { Weight } from './impacts.ts';

/** Plays single animations on the board. Positions are in the board's units. */
export interface Painter {
  shape(at: Point, effect: Effect): void;
  debris(at: Point, ink: Ink, debris: NonNullable<Weight['debris']>, delay: number): void;
  points(at: Point, points: number): void;
  /** Snaps a line of text in two, and lets the halves fall. */
  breakLabel(at: Point, text: string): void;
  /** Spreads beams of light from a point. */
  rays(at: Point, ink: Ink, ms: number): void;
  glare(color: string): void;
  shake(shake: NonNullable<Weight['shake']>): void;
  clear(): void;
}

const SWELL = [
  { scale: 0.25, opacity: 1, easing: 'ease-out' },
  { scale: 1, opacity: 0 },
];
const FLOAT = [
  { opacity: 1, transform: 'translateY(0) scale(0.5)', easing: 'ease-out' },
  { offset: 0.12, transform: 'translateY(-0.5em) scale(1.15)', easing: 'ease-out' },
  { offset: 0.7, opacity: 1 },
  { opacity: 0, transform: 'translateY(-1.4em) scale(1)' },
];
/** A whole shower of debris is one drawing that spreads and then falls, so it is painted only once. */
const SCATTER = [
  { opacity: 1, transform: 'translateY(0) scale(0.4)' },
  { offset: 0.8, opacity: 1, transform: 'translateY(0) scale(0.92)' },
  { opacity: 0, transform: 'translateY(8%) scale(1)' },
];
const RAYS = [
  { opacity: 0, transform: 'scale(0.15) rotate(0)' },
  { offset: 0.85, opacity: 0.85, transform: 'scale(0.8) rotate(50deg)' },
  { opacity: 0, transform: 'scale(1) rotate(56deg)' },
];
const GLARE = [{ opacity: 0.75, easing: 'ease-out' }, { opacity: 0 }];

/** These are the two sides of a jagged crack. */
const CRACK = '55% -20%, 40% 35%, 60% 55%, 45% 120%';
const HALVES = [
  { side: -1, clipPath: `polygon(${CRACK}, -20% 120%, -20% -20%)` },
  { side: 1, clipPath: `polygon(${CRACK}, 120% 120%, 120% -20%)` },
];

/** Returns how large points are written, where 1 is the size of a hundred. */
export const sizeOfPoints = (points: number): number =>
  clamp(1 + 0.55 * Math.log10(points / 100), 0.75, 2.2);

/** Returns a path of short strokes that point away from the middle, where a shower's pieces land. */
function pieces(count: number, length: number): string {
  const turn = Math.random();
  return Array.from({ length: count }, (_, i) => {
    const angle = (2 * Math.PI * (i + turn + 0.6 * Math.random())) / count;
    const [x, y] = [Math.cos(angle), Math.sin(angle)];
    const from = 54 + 34 * Math.random();
    const numbers = [from * x, from * y, length * x, length * y].map((it) => it.toFixed(1));
    return `M${numbers.slice(0, 2).join(' ')}l${numbers.slice(2).join(' ')}`;
  }).join('');
}

/** Makes a painter for the elements that `Effects` has put in a layer. */
export function createPainter(layer: HTMLElement, size: () => Point): Painter {
  const board = layer.closest('.board');
  const playing = new Map<Element, Animation>();

  const percentOf = (units: number, axis: keyof Point): string =>
    `${(100 * units) / size()[axis]}%`;

  /** An element is hidden between its effects, or it would be blended in although it is transparent. */
  function play(
    element: HTMLElement,
    keyframes: Keyframe[],
    timing: KeyframeAnimationOptions,
  ): void {
    playing.get(element)?.cancel();
    element.style.visibility = 'visible';
    const animation = element.animate(keyframes, timing);
    animation.onfinish = () => (element.style.visibility = '');
    playing.set(element, animation);
  }

  /** Hands out the elements of a class in turn, each moved to where it is wanted. */
  function takerOf(name: string): (at: Point) => HTMLElement {
    const elements = layer.querySelectorAll<HTMLElement>(`.${name}`);
    let taken = 0;
    return ({ x, y }) => {
      const element = elements.item(taken++ % elements.length);
      element.style.left = percentOf(x, 'x');
      element.style.top = percentOf(y, 'y');
      return element;
    };
  }
  const takeShape = takerOf('effect');
  const takeDebris = takerOf('debris');
  const takeText = takerOf('points');
  const takeRays = takerOf('rays');

  function write(at: Point, text: string, style: Partial<CSSStyleDeclaration>): HTMLElement {
    // Text at the very edge would be cut off.
    const x = clamp(at.x, CELL, size().x - CELL);
    const element = takeText({ x, y: Math.max(at.y, size().y / 5) });
    if (element.firstChild) element.firstChild.nodeValue = text;
    Object.assign(element.style, style);
    return element;
  }

  function colour(element: HTMLElement, ink: Ink, cells: number): void {
    element.style.width = percentOf(cells * CELL, 'x');
    element.style.color = `var(--ink-${ink})`;
  }

  return {
    shape(at, { shape, cells, ink }) {
      const element = takeShape(at);
      element.className = `effect effect-${shape}`;
      colour(element, ink, cells);
      play(element, SWELL, { duration: 420 });
    },

    debris(at, ink, { count, cells, ms }, delay) {
      const element = takeDebris(at);
      colour(element, ink, 2 * cells);
      element.querySelectorAll('path').forEach((path, i) => {
        path.setAttribute('d', pieces(count, i === 0 ? 9 : 1));
        // The pieces grow more slowly than the shower does.
        path.setAttribute('stroke-width', `${(i === 0 ? 8 : 24) / Math.sqrt(cells)}`);
      });
      play(element, SCATTER, { duration: ms, delay, easing: 'cubic-bezier(.15,.6,.5,1)' });
    },

    points(at, points) {
      const scale = sizeOfPoints(points);
      const color = points >= 500 ? '#ffd75e' : '#fff';
      // The text starts above its place, where the sprite that earned it would cover it.
      const above = { x: at.x, y: at.y - 0.6 * CELL };
      const element = write(above, `+${points}`, { fontSize: `${scale}em`, color, clipPath: '' });
      play(element, FLOAT, { duration: 500 + 400 * scale });
    },

    breakLabel(at, text) {
      for (const { side, clipPath } of HALVES) {
        const element = write(at, text, { fontSize: '1.5em', color: '#ff6f5e', clipPath });
        const fall = [
          { opacity: 1, transform: 'translate(0, 50%)', easing: 'ease-out' },
          {
            offset: 0.3,
            transform: `translate(${side * 0.3}em, 20%) rotate(${side * 14}deg)`,
            easing: 'ease-in',
          },
          { offset: 0.75, opacity: 1 },
          { opacity: 0, transform: `translate(${side * 0.9}em, 190%) rotate(${side * 55}deg)` },
        ];
        play(element, fall, { duration: 900 });
      }
    },

    rays(at, ink, ms) {
      const element = takeRays(at);
      colour(element, ink, (size().y / CELL) * 1.4);
      play(element, RAYS, { duration: ms });
    },

    glare(color) {
      const element = layer.querySelector<HTMLElement>('.glare');
      if (!element) return;
      element.style.color = color;
      play(element, GLARE, { duration: 420 });
    },

    shake({ cells, ms }) {
      const percent = (100 * cells * CELL) / size().x;
      const swings = Math.ceil(ms / 45);
      const keyframes = Array.from({ length: swings + 1 }, (_, i) => {
        const by = percent * (1 - i / swings) * (i % 2 ? -1 : 1);
        const [x, y] = [by, by * (2 * Math.random() - 1)];
        // The board jumps by whole pixels, since it would otherwise be resampled in every frame.
        return { translate: `round(${x}%, 1px) round(${y}%, 1px)`, easing: 'step-end' };
      });
      // Shakes are not cancelled, so a light one never cuts a heavy one short.
      board?.animate(keyframes, ms);
    },

    clear() {
      for (const animation of playing.values()) animation.finish();
    },
  };
}
