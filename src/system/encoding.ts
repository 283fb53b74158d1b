import { isUtf8 } from 'node:buffer';
import { guessLegacyEncoding, type LegacyEncoding } from './legacy-encoding.js';

export type Encoding = 'utf8' | 'utf16le' | 'utf16be' | 'latin1';

/** UTF-16 is known by its BOM. Latin-1 stands for every other encoding, since it keeps each byte. */
export function encodingOf(bytes: Buffer): Encoding {
  if (bytes.length % 2 === 0 && bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf16le';
  if (bytes.length % 2 === 0 && bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf16be';
  return isUtf8(bytes) ? 'utf8' : 'latin1';
}

/** A BOM stays in the text, so that `encode` gives the same bytes back. */
export function decode(bytes: Buffer, encoding = encodingOf(bytes)): string {
  return encoding === 'utf16be' ? Buffer.from(bytes).swap16().toString('utf16le') : bytes.toString(encoding);
}

/**
 * For reading only. A line that is valid UTF-8 is read as such, and any other in the file's legacy encoding.
 * Pass that for a diff, so that a line looks the same there as in its whole file.
 */
export function decodeLines(bytes: Buffer, legacy?: LegacyEncoding): string {
  if (encodingOf(bytes) !== 'latin1') return decode(bytes);
  const name = legacy ?? guessLegacyEncoding(bytes);
  const decoder = name === 'latin1' ? undefined : new TextDecoder(name);
  return bytes.toString('latin1').replace(/[^\n]+/g, (line) => {
    const own = Buffer.from(line, 'latin1');
    return isUtf8(own) ? own.toString() : (decoder?.decode(own) ?? line);
  });
}

export function encode(text: string, encoding: Encoding): Buffer {
  return encoding === 'utf16be' ? Buffer.from(text, 'utf16le').swap16() : Buffer.from(text, encoding);
}

export function withoutBom(text: string): string {
  return text.replace(/^\ufeff/, '');
}

/** A whole file's text, for parsing. */
export function decodeText(bytes: Buffer): string {
  return withoutBom(decode(bytes));
}
