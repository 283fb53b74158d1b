import { appendFile, mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as core from '@actions/core';
import { context } from '@actions/github';
import { GitHub } from '../github/api/client.js';
import { handle } from '../github/events/handle.js';
import { readEvent } from '../github/events/trigger.js';
import { Credentials } from '../models/credentials.js';
import { VENDORS } from '../models/providers.js';
import { forLog } from '../report/escape.js';
import { toJson, toReport } from '../report/json.js';
import { toSarif } from '../report/sarif.js';
import { markdown } from '../report/style.js';
import { headline, summarise } from '../report/summary.js';
import { failedResult, fixedNow, hasPassed, type Result } from '../run/result.js';
import { flatLayer } from '../settings/layer.js';
import { INPUT_SHAPE } from '../settings/schema.js';
import { combine, pullNumber } from '../settings/settings.js';
import { kebab } from '../settings/values.js';
import { messageOf, UserError } from '../system/errors.js';
import { Logger, type Display } from '../system/logger.js';
import { cancellation } from '../system/signals.js';
import { tuneForShortRun } from '../system/tuning.js';

/** The runner drops a job summary of more than 1 MiB whole. */
const LARGEST_SUMMARY = 1_000_000;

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

async function writeOutputs(result: Result, repositoryUrl: string): Promise<void> {
  const report = toReport(result);
  const folder = await mkdtemp(join(process.env.RUNNER_TEMP || tmpdir(), 'pr-debate-report-'));
  const [reportFile, sarifFile] = [join(folder, 'report.json'), join(folder, 'report.sarif')];
  await writeFile(reportFile, toJson(report));
  await writeFile(sarifFile, toJson(toSarif(result)));

  const outputs = {
    verdict: result.verdict,
    'findings-count': result.findings.filter(({ outcome }) => outcome === 'open').length,
    'fixed-count': fixedNow(result).length,
    passes: result.loop?.passes ?? Math.min(1, result.bill.length),
    'cost-usd': report.costUsd ?? 'unknown',
    'head-sha': result.headSha,
    'report-file': reportFile,
    'sarif-file': sarifFile,
  };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, String(value));

  const style = markdown(repositoryUrl);
  const whole = summarise(result, style, LARGEST_SUMMARY);
  const text =
    Buffer.byteLength(whole) > LARGEST_SUMMARY ? summarise(result, style, LARGEST_SUMMARY / 3) : whole;
  if (process.env.GITHUB_STEP_SUMMARY) await appendFile(process.env.GITHUB_STEP_SUMMARY, `${text}\n`);
}
