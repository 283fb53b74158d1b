import { forAgent } from '../report/agent.js';
import { toJson, toReport } from '../report/json.js';
import { terminal, type Style } from '../report/style.js';
import { summarise } from '../report/summary.js';
import { failedResult, hasPassed, type Result } from '../run/result.js';
import { INPUT_SHAPE } from '../settings/schema.js';
import { combine } from '../settings/settings.js';
import { messageOf } from '../system/errors.js';
import type { Logger } from '../system/logger.js';
import type { Flags } from './options.js';

export function formatOf({ json, format = 'text' }: Flags): string {
  return json ? 'json' : format;
}

/** Prints what `work` gives, and returns the exit code. With --json, a failure is a report too. */
export async function printResult(
  flags: Flags,
  logger: Logger,
  work: () => Promise<Result>,
  asText = formatOf(flags) === 'agent' ? forAgent : forTerminal,
): Promise<number> {
  const isJson = formatOf(flags) === 'json';
  const outcome = await work().catch((error: unknown) => {
    if (!isJson) throw error;
    logger.info(`pr-debate: ${messageOf(error)}`);
    const defaults = combine([]);
    const mode = INPUT_SHAPE.mode.catch(defaults.mode).parse(flags.mode);
    return failedResult({ ...defaults, mode }, messageOf(error));
  });
  const result = logger.redact({ ...outcome, warnings: logger.warnings });
  print(isJson ? toJson(toReport(result)) : asText(result));
  return hasPassed(result) ? 0 : result.verdict === 'incomplete' ? 2 : 1;
}

const forTerminal = (result: Result): string => summarise(result, terminalStyle());

export function terminalStyle(): Style {
  return terminal(process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb');
}

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}
