import { forAgent } from '../report/agent.js';
import { toJson, toReport } from '../report/json.js';
import { terminal } from '../report/style.js';
import { summarise } from '../report/summary.js';
import { failedResult, hasPassed, type Result } from '../result.js';
import { combine } from '../settings/settings.js';
import { messageOf } from '../system/errors.js';
import type { Logger } from '../system/logger.js';
import type { Flags } from './options.js';
import { usesColour } from './progress.js';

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
