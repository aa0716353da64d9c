import { memo, type ReactNode } from 'react';

interface CellProps {
  /** What it holds, and no more: a screen reader adds the row and column. */
  readonly label: string;
  /** The glyph's picture, or failing that the glyph. */
  readonly tile: ReactNode;
  readonly isCursor: boolean;
  readonly isFlawed: boolean;
  /** Its sides on which another room begins. */
  readonly seams: string;
}

export const Cell = memo(function Cell({
  label,
  tile,
  isCursor,
  isFlawed,
  seams,
}: CellProps): ReactNode {
  return (
    <div
      role="gridcell"
      aria-label={label}
      aria-invalid={isFlawed}
      tabIndex={-1}
      data-cursor={isCursor || undefined}
      data-seams={seams || undefined}
    >
      <span aria-hidden>
        {typeof tile === 'string' ? <span className="tile">{tile}</span> : tile}
      </span>
    </div>
  );
});
