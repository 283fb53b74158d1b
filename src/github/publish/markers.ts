import { unescape } from 'node:querystring';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { parseJson } from '../../system/json.js';
import { firstLine } from '../../system/text.js';

/** GitHub's limit is 65,536 characters. */
export const LONGEST_COMMENT = 62_000;
const LARGEST_PAYLOAD = 32 * 1024 * 1024;

/**
 * The hidden lines by which we know our own comments. Anyone can paste one, so a marker counts only at its
 * fixed place, in a comment of our own identity.
 */
export class Markers {
  private readonly prefix: string;

  constructor(statusName: string) {
    // Encoded, so that no name can end the HTML comment, or be the start of another name's marker.
    this.prefix = `<!-- pr-debate:${encodeURIComponent(statusName).replace(/-(?=-)/g, '%2D')}:`;
  }

  /** The markers of whichever instance wrote a comment. */
  static of(body: string): Markers | undefined {
    const name = /^<!-- pr-debate:([^:\s]+):/.exec(body)?.[1];
    return name === undefined ? undefined : new Markers(unescape(name));
  }

  line(kind: string, value?: string): string {
    return `${this.prefix}${kind}${value === undefined ? '' : ` ${value}`} -->`;
  }

  /** The value of the marker, if that is what the text's first line is. */
  read(kind: string, text = ''): string | undefined {
    const [start, line] = [`${this.prefix}${kind} `, firstLine(text).trim()];
    return line.startsWith(start) && line.endsWith('-->') ? line.slice(start.length, -3).trim() : undefined;
  }
}

export function pack(value: unknown): string {
  return deflateRawSync(JSON.stringify(value), { level: 9 }).toString('base64');
}

/** Undefined when the text is damaged. */
export function unpack(text: string): unknown {
  try {
    const json = inflateRawSync(Buffer.from(text, 'base64'), { maxOutputLength: LARGEST_PAYLOAD });
    return parseJson(json.toString());
  } catch {
    return undefined;
  }
}
