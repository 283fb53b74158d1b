import { forAgent } from '../report/agent.js';
import { forLog } from '../report/escape.js';
import { toJson, toReport } from '../report/json.js';
import { terminal } from '../report/style.js';
import { summarise } from '../report/summary.js';
import { failedResult, hasPassed, type Result } from '../run/result.js';
import { combine } from '../settings/settings.js';
import { messageOf } from '../system/errors.js';
import type { Display, Logger } from '../system/logger.js';
import type { Flags } from './options.js';

export function formatOf({ json, format = 'text' }: Flags): string {
  return json ? 'json' : format;
}

/** Prints what `work` gives, and returns the exit code. With --json, a failure is a report too. */
export async function printResult(
  flags: Flags,
  logger: Logger,
  work: () => Promise<Result>,
  {
    basis = () => combine([]),
    asText,
  }: { basis?: () => Pick<Result, 'mode' | 'failOn'>; asText?: (result: Result) => string } = {},
): Promise<number> {
  const format = formatOf(flags);
  const outcome = await work().catch((error: unknown) => {
    if (format !== 'json') throw error;
    logger.info(`pr-debate: ${messageOf(error)}`);
    return failedResult(basis(), messageOf(error));
  });
  const result = logger.redact({ ...outcome, warnings: logger.warnings });
  const text =
    format === 'json'
      ? toJson(toReport(result))
      : (asText?.(result) ??
        (format === 'agent' ? forAgent(result) : summarise(result, terminal(usesColour(process.stdout)))));
  process.stdout.write(`${text}\n`);
  return hasPassed(result) ? 0 : result.verdict === 'incomplete' ? 2 : 1;
}

export function usesColour(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

/** Plain lines, on a terminal as in a log. */
export function progressDisplay(stream: NodeJS.WriteStream): Display {
  const info = (message: string): boolean => stream.write(`${forLog(message)}\n`);
  return { info, warn: (message) => info(`warning: ${message}`) };
}
