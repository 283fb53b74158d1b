import { forLog } from '../report/escape.js';
import type { Display } from '../system/logger.js';
import { clip, oneLine } from '../system/text.js';

export function usesColour(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

/** On a terminal, one line for each reviewer, redrawn in place. Anywhere else, plain lines. */
export function progressDisplay(stream: NodeJS.WriteStream): Display {
  const isLive = stream.isTTY && process.env.TERM !== 'dumb';
  const paint = (code: number, text: string): string =>
    usesColour(stream) ? `\x1b[${code}m${text}\x1b[0m` : text;
  const rows = new Map<string, string>();
  let drawn = 0;

  const draw = (above = ''): void => {
    const erase = '\x1b[F\x1b[2K'.repeat(drawn);
    stream.write(erase + above + [...rows.values()].join(''));
    drawn = rows.size;
  };
  return {
    info: (message) => {
      draw(`${forLog(message)}\n`);
    },
    warn: (message) => {
      draw(`${paint(33, 'warning:')} ${forLog(message)}\n`);
    },
    progress: (reviewer, activity, finished) => {
      // A row that wrapped would throw the redrawing off.
      const text = clip(
        forLog(`${reviewer.padEnd(16)} ${oneLine(activity)}`),
        isLive ? (stream.columns || 80) - 3 : 200,
      );
      if (isLive) rows.set(reviewer, `${finished ? paint(32, '•') : paint(33, '›')} ${text}\n`);
      draw(isLive ? '' : `${text}\n`);
    },
  };
}
