import { isUtf8 } from 'node:buffer';

export type Encoding = 'utf8' | 'utf16le' | 'utf16be' | 'latin1';

/** UTF-16 is known by its BOM. Latin-1 stands for every other encoding, since it keeps each byte. */
export function encodingOf(bytes: Buffer): Encoding {
  if (bytes.length % 2 === 0 && bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf16le';
  if (bytes.length % 2 === 0 && bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf16be';
  return isUtf8(bytes) ? 'utf8' : 'latin1';
}

/** For editing. A BOM stays in the text, so that `encode` gives the same bytes back. */
export function decode(bytes: Buffer, encoding = encodingOf(bytes)): string {
  return encoding === 'utf16be' ? Buffer.from(bytes).swap16().toString('utf16le') : bytes.toString(encoding);
}

export function encode(text: string, encoding: Encoding): Buffer {
  return encoding === 'utf16be' ? Buffer.from(text, 'utf16le').swap16() : Buffer.from(text, encoding);
}

/** For reading. It goes line by line, so that a line looks the same in a diff as in its whole file. */
export function decodeLines(bytes: Buffer): string {
  if (encodingOf(bytes) !== 'latin1') return decode(bytes);
  return bytes.toString('latin1').replace(/[^\n]+/g, (line) => {
    const own = Buffer.from(line, 'latin1');
    // Without `stream`, Node 20 reads Windows-1252's quotes and dashes as control codes.
    return isUtf8(own) ? own.toString() : new TextDecoder('windows-1252').decode(own, { stream: true });
  });
}

/** A whole file's text, for parsing. */
export function decodeText(bytes: Buffer): string {
  return decodeLines(bytes).replace(/^\ufeff/, '');
}
