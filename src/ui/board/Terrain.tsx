import { memo, type ReactNode } from 'react';
import { lookOf, type Art, type Look, type Palette } from '../../engine/art.ts';
import type { Scene } from '../../engine/scene.ts';
import { Drawing } from './Drawing.tsx';

const Cell = memo(function Cell({ look, palette }: { look: Look; palette: Palette }): ReactNode {
  return (
    <div style={look.ground ? { background: palette[look.ground] } : undefined}>
      <Drawing shapes={look.poses[0]} palette={palette} />
    </div>
  );
});

interface Props {
  readonly terrain: Scene['terrain'];
  readonly art: Art;
  readonly palette: Palette;
}

/** The cells that stand still. They are drawn again only when one of them changes. */
export const Terrain = memo(function Terrain({ terrain, art, palette }: Props): ReactNode {
  return (
    <div className="layer cells">
      {terrain.flat().map((kind, i) => (
        <Cell key={i} look={lookOf(art, kind)} palette={palette} />
      ))}
    </div>
  );
});
