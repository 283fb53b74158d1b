import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Git } from '../change/git.js';
import { findBase, openLocal } from '../change/local.js';
import { explainFailure } from '../github/api/client.js';
import { costOf } from '../models/bill.js';
import { NO_USAGE } from '../models/model.js';
import { connectModel } from '../models/providers.js';
import { projectOnDisk } from '../project/project.js';
import { forLog } from '../report/escape.js';
import { resolveReviewers } from '../reviewers/roster.js';
import type { Environment } from '../run-context.js';
import { Runner } from '../runner/runner.js';
import { traitsOf } from '../settings/modes.js';
import { unmatchedGlobs, whyAllSkipped } from '../settings/reach.js';
import type { Settings } from '../settings/schema.js';
import { bothSpellings, combine, DEFAULT_CONFIG_FILE, loadSettings } from '../settings/settings.js';
import { messageOf } from '../system/errors.js';
import { unique } from '../system/lists.js';
import { withDeadline } from '../system/signals.js';
import { checkContext } from './context-check.js';
import { checkPermissions, checkSandbox, checkTests, type Diagnosis } from './doctor-checks.js';
import { flagLayer, ownFile, type Flags } from './options.js';
import { connectToGitHub, githubToken, localSharedSource } from './server.js';

/** Checks the set-up without reviewing anything or spending money. Only `--run` runs the tests. */
export async function doctorCommand(flags: Flags, environment: Environment): Promise<number> {
  const { logger, signal } = environment;
  const git = await openLocal(process.cwd());
  const levels = new Set<string>();
  const check = async (topic: string, examine: () => Promise<Diagnosis>): Promise<void> => {
    const [level, text] = await examine().catch((error: unknown): Diagnosis => ['fail', messageOf(error)]);
    levels.add(level);
    process.stdout.write(`${level.padEnd(4)}  ${forLog(logger.redact(`${topic}: ${text}`))}\n`);
  };

  const base = await findBase(git, flags.base);
  const root = await projectOnDisk(git);
  const paths = root.search(/./);
  // The file being edited, which is not yet the one on the base branch.
  const onDisk = bothSpellings(DEFAULT_CONFIG_FILE).find((path) => existsSync(join(git.dir, path)));
  const configFile = flags.configFile ?? (onDisk && join(git.dir, onDisk));
  const loading = ownFile(configFile).then((file) =>
    loadSettings(git, base.commit, flagLayer(flags), localSharedSource([git.dir], signal), file),
  );
  await check('settings', async () => {
    const { mode, reviewers, checklist } = await loading;
    if (checklist !== undefined && !existsSync(join(git.dir, checklist))) {
      return ['fail', `the checklist ${checklist} does not exist. Add it, or unset checklist.`];
    }
    const allSkipped = whyAllSkipped(await loading, paths);
    if (allSkipped !== undefined) return ['fail', allSkipped];
    return [
      'ok',
      `mode ${mode}, reviewers ${reviewers.join(', ')}, from ${flags.configFile ?? onDisk ?? 'the base branch and the defaults'}`,
    ];
  });

  const settings = await loading.catch(() => undefined);
  if (settings) {
    for (const warning of [...settings.warnings, ...unmatchedGlobs(settings, paths)]) {
      await check('settings', () => Promise.resolve(['note', warning]));
    }
    for (const name of modelsOf(settings)) {
      await check(`model ${name}`, () => checkModel(name, settings, environment));
    }
    const reading = checkContext(git, base.commit, settings, paths);
    for (const diagnosis of await reading.catch((error: unknown): Diagnosis[] => [
      ['note', messageOf(error)],
    ])) {
      await check('context', () => Promise.resolve(diagnosis));
    }
  }
  const runner = new Runner({ git, settings: settings ?? combine([]), logger, signal });
  try {
    await check('sandbox', () => checkSandbox(runner, flags.run === true));
    const canRun = flags.run && !('unavailable' in (await runner.availability()));
    for await (const diagnosis of settings
      ? checkTests(git, root, settings, canRun ? runner : undefined)
      : []) {
      await check('test command', () => Promise.resolve(diagnosis));
    }
  } finally {
    await runner.close();
  }
  await check('workflow permissions', () => Promise.resolve(checkPermissions(root, settings ?? combine([]))));
  await check('GitHub', () => checkGitHub(git, signal));
  return levels.has('fail') ? 2 : 0;
}

function modelsOf(settings: Settings): string[] {
  const { reviewers, panel, model, adversary } = settings;
  if (!traitsOf(settings).reviews) return [model];
  const sides = traitsOf(settings).hasAdversary ? [model, adversary ?? model] : [];
  return unique([...resolveReviewers(reviewers, panel, model).map((reviewer) => reviewer.model), ...sides]);
}

async function checkModel(
  name: string,
  settings: Settings,
  { credentials, signal }: Environment,
): Promise<Diagnosis> {
  const model = await connectModel(name, credentials, settings.effort);
  await withDeadline(20, signal, async (deadline) => model.verify?.(deadline.signal));
  const state = model.verify
    ? 'the endpoint takes the key, and has the model'
    : 'it is set up, but its key was not tried';
  if (costOf(name, NO_USAGE, settings.prices) !== undefined) return ['ok', state];
  return ['note', `${state}. Its price is unknown, so it counts at the highest known. Add it to prices.`];
}

async function checkGitHub(git: Git, signal: AbortSignal): Promise<Diagnosis> {
  if (githubToken() === undefined) return ['note', 'not checked. --pr and --post need GITHUB_TOKEN.'];
  const { octokit, repo, server } = await connectToGitHub(git, signal);
  try {
    const { data } = await octokit.rest.repos.get(repo);
    if (data.permissions?.push === false) {
      return ['note', `the token can read ${server.repository}, but --post needs write access.`];
    }
    return ['ok', `the token has access to ${server.repository}`];
  } catch (error) {
    return ['fail', explainFailure(`read ${server.repository}`, 'contents: read', error)];
  }
}
