import type { ReactNode } from 'react';
import type { Theme } from '../../../storage/settings.ts';
import { lookOf, type Look } from '../../../engine/art.ts';
import type { Game } from '../../../engine/game.ts';
import { Drawing, paletteOf } from '../../../board/Drawing.tsx';
import { EMPTY, painted } from '../sketch.ts';
import { blankOf, cellsWith, levelOf, openingOf } from '../starters.ts';

/** A picture for each glyph of a legend. */
export type Tiles = ReadonlyMap<string, ReactNode>;

/** The look that prints as this glyph, alone or in the midst of a larger stamp. */
function ownLook({ art }: Game, glyph: string): Look | undefined {
  const looks = Object.values(art.looks);
  return looks.find((it) => it.glyph === glyph) ?? looks.find((it) => it.glyph.includes(glyph));
}

/** Some glyphs are variants of one look, such as a foe's aims. Placing one shows whose. */
function sharedLook(game: Game, glyph: string): Look | undefined {
  const blank = blankOf(game);
  for (const cell of cellsWith(blank, EMPTY)) {
    const level = levelOf(painted(blank, [cell], glyph));
    if (!level) continue;
    const sprite = game.view(openingOf(level)).sprites.find((it) => it.glyph === glyph);
    return sprite && lookOf(game.art, sprite.kind);
  }
  return undefined;
}

export function tilesOf(game: Game, theme: Theme): Tiles {
  const blank = levelOf(blankOf(game));
  const { mood } = game.view(blank ? openingOf(blank) : game.poster());
  const palette = paletteOf(game.art, mood, theme);
  const floor = ownLook(game, EMPTY)?.ground;

  function tileOf(glyph: string): ReactNode {
    const own = ownLook(game, glyph);
    const look = own ?? sharedLook(game, glyph);
    if (theme === 'ascii' || !look) {
      return (
        <span className="tile" style={{ color: `var(--ink-${look?.ink ?? 'bright'})` }}>
          {glyph}
        </span>
      );
    }
    // Looks that differ only in size or in aim are told apart by their glyph.
    const isAlike = !own || /\d/.test(glyph);
    return (
      <span className="tile" style={{ background: palette[look.ground ?? floor ?? ''] }}>
        <Drawing shapes={look.poses[0]} size={look.size} palette={palette} />
        {isAlike && <b>{glyph}</b>}
      </span>
    );
  }

  return new Map(Object.keys(game.levels.legend).map((glyph) => [glyph, tileOf(glyph)]));
}
