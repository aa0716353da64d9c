import { deflateSync, Inflate } from 'fflate';
import { hash } from '../engine/random.ts';
import { decodeText, withoutLitter } from '../engine/text.ts';
import { MOST_BYTES, MOST_CHARACTERS } from './limits.ts';
import type { RunFault } from './messages.ts';

// The outside of a run: `arcade-run-1.<deflated bytes in base64url>.<checksum>`. Every character
// is safe in a URL, and the checksum comes last, so that a cut can be told from a change.

const FORMAT = 1;
const CHECKSUM_LENGTH = 7;

/** What mail adds inside a long line: breaks, indents, quote marks and soft-break signs. */
const PADDING = '[\\s>=+]*';

/** Deflate expands about a thousandfold at most, so one of these overshoots the limit by little. */
const INFLATE_CHUNK = 128;

function checksum(body: string): string {
  return hash(body).toString(36).padStart(CHECKSUM_LENGTH, '0');
}

export function seal(bytes: Uint8Array): string {
  const binary = Array.from(deflateSync(bytes), (byte) => String.fromCharCode(byte)).join('');
  const body = btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `arcade-run-${FORMAT}.${body}.${checksum(body)}`;
}

/** The bytes inside a run's text, its file or its link. */
export function unseal(source: unknown): Uint8Array | RunFault {
  if (typeof source !== 'string' && !ArrayBuffer.isView(source)) return 'not-a-run';
  const given = source as string | Uint8Array;
  // A file in UTF-16 takes two bytes for each character.
  if (given.length > MOST_CHARACTERS * (typeof given === 'string' ? 1 : 2)) return 'too-long';
  const text = typeof given === 'string' ? given : decodeText(given);
  if (text.length > MOST_CHARACTERS) return 'too-long';

  const plain = withoutLitter(withoutPercents(text));
  const packed = plain.replace(/[\s>=+]+/g, '');
  const fragment = packed.slice(packed.search(/[#&]replay/) + 1);
  const [, format, body = '', tail = ''] =
    /arcade-run-(\d+)\.?([^.]*)\.?(.{0,7})/.exec(fragment) ?? [];
  if (!format) return 'not-a-run';
  if (Number(format) > FORMAT) return 'newer';
  if (format !== `${FORMAT}`) return 'altered';
  const sum = checksum(body);
  if (tail !== sum) return /^[\w.-]{7}/.test(tail) ? 'altered' : 'truncated';
  const endsThere = new RegExp(`${[...sum].join(PADDING)}(?![a-zA-Z\\d])`);
  return endsThere.test(plain) ? inflate(body) : 'altered';
}

/** Undoes percent-encoding, also where a link was wrapped in another and encoded twice. */
function withoutPercents(text: string): string {
  return text.replace(/%(?:25)?([\da-f]{2})/gi, (_, hex: string) => {
    const code = parseInt(hex, 16);
    // Past ASCII it can only be a stray mark, such as a BOM or a no-break space.
    return code < 128 ? String.fromCharCode(code) : ' ';
  });
}

function inflate(body: string): Uint8Array | RunFault {
  const bytes = new Uint8Array(MOST_BYTES);
  let length = 0;
  const inflater = new Inflate((chunk) => {
    if (length + chunk.length <= MOST_BYTES) bytes.set(chunk, length);
    length += chunk.length;
  });
  try {
    const binary = atob(body.replaceAll('-', '+').replaceAll('_', '/'));
    const deflated = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    for (let at = 0; at < deflated.length && length <= MOST_BYTES; at += INFLATE_CHUNK) {
      const end = at + INFLATE_CHUNK;
      inflater.push(deflated.subarray(at, end), end >= deflated.length);
    }
  } catch {
    return 'altered';
  }
  return length > MOST_BYTES ? 'too-long' : bytes.slice(0, length);
}
