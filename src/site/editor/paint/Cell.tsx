import { memo, type ReactNode } from 'react';

/** Stands in for the row and column that a screen reader would add: the label has them already. */
const UNSAID = '\u200b';

interface CellProps {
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
      aria-rowindextext={UNSAID}
      aria-colindextext={UNSAID}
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
