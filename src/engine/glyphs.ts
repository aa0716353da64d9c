import { lookOf, type Art, type Ink } from './art.ts';
import { CELL } from './grid.ts';
import type { Scene } from './scene.ts';

export interface TextCell {
  readonly glyph: string;
  readonly ink: Ink;
}

/** The scene snapped to cells: the `ascii` theme shows it, and `toText()` prints it. */
export function textCells(scene: Scene, art: Art): TextCell[][] {
  const cells = scene.terrain.map((row) => row.map((kind): TextCell => lookOf(art, kind)));
  for (const sprite of scene.sprites) {
    const { ink, glyph: usual } = lookOf(art, sprite.kind);
    const stamp = (sprite.glyph ?? usual).split('\n');
    const height = Math.max(1, Math.round(stamp.length * (sprite.stretch ?? 1)));
    const top = Math.floor(sprite.y / CELL - (height - 1) / 2);
    for (let y = 0; y < height; y++) {
      const glyphs = [...(stamp[Math.min(y, stamp.length - 1)] ?? '')];
      const left = Math.floor(sprite.x / CELL - (glyphs.length - 1) / 2);
      const row = cells[top + y];
      glyphs.forEach((glyph, x) => {
        if (glyph !== ' ' && row?.[left + x]) row[left + x] = { glyph, ink };
      });
    }
  }
  return cells;
}

export function sceneText(scene: Scene, art: Art): string {
  return textCells(scene, art)
    .map((row) => row.map((cell) => cell.glyph).join(''))
    .join('\n');
}
