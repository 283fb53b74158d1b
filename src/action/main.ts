import * as core from '@actions/core';
import { context } from '@actions/github';
import { GitHub } from '../github/api/client.js';
import { handle } from '../github/events/handle.js';
import { readEvent } from '../github/events/trigger.js';
import { Credentials } from '../models/credentials.js';
import { VENDORS } from '../models/providers.js';
import { forLog } from '../report/escape.js';
import { headline } from '../report/headline.js';
import { failedResult, hasPassed, type Result } from '../run/result.js';
import { flatLayer } from '../settings/layer.js';
import { INPUT_SHAPE } from '../settings/schema.js';
import { combine, pullNumber } from '../settings/settings.js';
import { kebab } from '../settings/values.js';
import { messageOf, UserError } from '../system/errors.js';
import { Logger, type Display } from '../system/logger.js';
import { cancellation } from '../system/signals.js';
import { tuneForShortRun } from '../system/tuning.js';
import { writeOutputs } from './outputs.js';

const runnerLog: Display = {
  info: (message) => {
    core.info(forLog(message));
  },
  warn: (message) => {
    core.warning(forLog(message));
  },
};

/** The runner passes an input that is not set as an empty one. */
const input = (name: string): string | undefined => core.getInput(name) || undefined;

/** Runs the action, and returns its exit code. */
export async function main(): Promise<number> {
  tuneForShortRun();
  const logger = new Logger(runnerLog, [input('github-token'), input('push-token'), input('config-token')]);
  const credentials = new Credentials(VENDORS, 'input', input, logger);
  const { serverUrl, apiUrl } = context;
  const repository = process.env.GITHUB_REPOSITORY ?? '';
  let basis = combine([]);

  async function work(): Promise<Result> {
    if (!repository) {
      throw new UserError('This is the GitHub Action, and it needs a runner. In a terminal, run pr-debate.');
    }
    const inputs = Object.fromEntries(Object.keys(INPUT_SHAPE).map((key) => [key, input(kebab(key))]));
    const given = flatLayer(inputs, 'The input ');
    basis = combine([given]);
    const token = input('github-token');
    if (!token) throw new UserError("github-token is empty. Leave it out to use the workflow's own.");
    const signal = cancellation();
    const number = pullNumber(input('pr-number'), 'The input pr-number');
    credentials.validate();
    const job = {
      github: new GitHub({ token, repository, apiUrl, serverUrl }, signal),
      credentials,
      logger,
      signal,
      given,
      configFile: input('config-file'),
      workspace: process.env.GITHUB_WORKSPACE,
      workingDirectory: input('working-directory'),
      pushToken: input('push-token'),
      configToken: input('config-token'),
      runUrl: context.runId ? `${serverUrl}/${repository}/actions/runs/${context.runId}` : undefined,
    };
    return handle(job, readEvent(context.eventName, context.payload, process.env.GITHUB_REF ?? '', number));
  }

  const outcome = await work().catch((error: unknown) => failedResult(basis, messageOf(error)));
  const result = logger.redact({ ...outcome, warnings: logger.warnings });
  await writeOutputs(result, `${serverUrl}/${repository}`);

  const message = forLog(`${headline(result)}. ${result.reason}`.trim());
  const say = hasPassed(result) ? (result.complete ? core.info : core.warning) : core.error;
  say(message);
  return hasPassed(result) ? 0 : 1;
}
