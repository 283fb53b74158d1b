import { forLog } from '../report/escape.js';
import type { Display } from '../system/logger.js';

export function usesColour(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

/** Plain lines, on a terminal as in a log. */
export function progressDisplay(stream: NodeJS.WriteStream): Display {
  const info = (message: string): boolean => stream.write(`${forLog(message)}\n`);
  return { info, warn: (message) => info(`warning: ${message}`) };
}
