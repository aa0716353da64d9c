import { withoutLitter } from '../text.ts';

/** A line that has something on it, and where it stood in the text as given. */
export interface Line {
  readonly number: number;
  /** The column of the first character of `text`. */
  readonly column: number;
  readonly text: string;
  /** It stands above a Markdown fence, so it may be the sender talking. */
  readonly isAside?: boolean;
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
  const lines = unquoted(all).flatMap(apartFromFence);
  const [opening = -1, closing] = lines.flatMap((line, i) => (FENCE.test(line.text) ? [i] : []));
  const above = lines.slice(0, Math.max(0, opening)).map((line) => ({ ...line, isAside: true }));
  // A lone fence under the board closes it, and whatever follows a closing fence is talk.
  if (
    closing === undefined &&
    above.some(({ text }) => text.includes('@')) &&
    !lines.slice(opening).some(({ text }) => text.includes('@'))
  ) {
    return lines.slice(0, opening);
  }
  return [...above, ...lines.slice(opening + 1, closing)];
}

/** Takes off a mail's quote marks, and the line that says who wrote it. */
function unquoted(lines: Line[]): Line[] {
  const QUOTE = /^(?:>+(?:\s+|$))+/;
  const [first, ...rest] = lines;
  const quote = first && !QUOTE.test(first.text) && first.text.endsWith(':') ? rest : lines;
  if (quote.length === 0 || !quote.every(({ text }) => QUOTE.test(text))) return lines;
  // As deep as the shallowest line: a row may begin with a howler that looks like one more.
  const depthOf = ({ text }: Line): number => QUOTE.exec(text)?.[0].replace(/\s/g, '').length ?? 0;
  const marks = new RegExp(`^(?:>\\s*){${Math.min(...quote.map(depthOf))}}`);
  return quote
    .map((line) => from(line, marks.exec(line.text)?.[0].length ?? 0))
    .filter(({ text }) => text);
}

/** Chat programs put a fence on the same line as the first row, or the last. */
function apartFromFence(line: Line): Line[] {
  if (FENCE.test(line.text)) return [line];
  const fence = { ...line, text: '```' };
  const [opens, closes] = [line.text.startsWith(fence.text), line.text.endsWith(fence.text)];
  const inside = from(
    { ...line, text: closes ? line.text.slice(0, -3) : line.text },
    opens ? 3 : 0,
  );
  return [...(opens ? [fence] : []), inside, ...(closes ? [fence] : [])];
}

function from(line: Line, index: number): Line {
  return trimmed({ ...line, column: line.column + index, text: line.text.slice(index) });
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
