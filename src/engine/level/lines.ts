import { withoutLitter } from '../text.ts';

/** A line that has something on it, and where it stood in the text as given. */
export interface Line {
  readonly number: number;
  /** The column of the first character of `text`. */
  readonly column: number;
  readonly text: string;
}

/** One cell of a row, and the column that it was typed in. */
export interface Typed {
  readonly glyph: string;
  readonly column: number;
}

const LINE_END = /\r\n|[\r\n\v\f\u0085\u2028\u2029]/;
const FENCE = /^(?:```|~~~)[`~]*\s*[\w-]*$/;

/** The lines that matter: no blanks, indentation, mail quoting or Markdown fence. */
export function linesOf(text: string): Line[] {
  const all = withoutLitter(text)
    .split(LINE_END)
    .map((raw, i) => trimmed({ number: i + 1, column: 1, text: raw }))
    .filter((line) => line.text);
  const quoted = all.every((line) => /^>(\s|$)/.test(line.text));
  const lines = quoted
    ? all
        .map((line) => trimmed({ ...line, column: line.column + 1, text: line.text.slice(1) }))
        .filter((line) => line.text)
    : all;
  const [opening, closing] = lines.filter((line) => FENCE.test(line.text));
  // Whatever follows the closing fence is the sender talking.
  return lines.filter((line) => line !== opening && line.number < (closing?.number ?? Infinity));
}

function trimmed({ number, column, text }: Line): Line {
  return { number, column: column + text.length - text.trimStart().length, text: text.trim() };
}

/** A line as cells, with what word processors and phones do to quotes, dots and spaces undone. */
export function cellsOf(line: Line): Typed[] {
  // The space keeps the columns true where two apostrophes stood for a quote.
  return [...line.text.replace(/['‘’]{2}/g, '" ')].flatMap((typed, i) =>
    [
      ...typed
        .replace(/[“”„‟«»″〃]/, '"')
        .replace(/[·。]/, '.')
        .normalize('NFKC'),
    ]
      .filter((glyph) => glyph.trim())
      .map((glyph) => ({ glyph, column: line.column + i })),
  );
}
