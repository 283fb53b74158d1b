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
import { resolveReviewers } from '../reviewers/reviewer.js';
import type { Environment } from '../run/context.js';
import { Runner } from '../runner/runner.js';
import { traitsOf } from '../settings/modes.js';
import type { Settings } from '../settings/schema.js';
import { unmatchedGlobs, whyAllSkipped } from '../settings/selection.js';
import { combine, loadSettings, settingsFileIn } from '../settings/settings.js';
import { messageOf } from '../system/errors.js';
import { unique } from '../system/lists.js';
import { withDeadline } from '../system/signals.js';
import { checkContext, checkPermissions, checkTests, noted, type Diagnosis } from './doctor-checks.js';
import { flagLayer, ownFile, type Flags } from './options.js';
import { print } from './output.js';
import { connectToGitHub, githubToken, localSharedSource } from './server.js';

const SANDBOX_OFF = 'sandbox is off, so tests and scripts can reach whatever you can.';

/** Checks the set-up without reviewing anything or spending money. Only `--run` runs the tests. */
export async function doctorCommand(flags: Flags, environment: Environment): Promise<number> {
  const { logger, signal } = environment;
  const git = await openLocal();
  const levels = new Set<string>();
  const say = (topic: string, ...diagnoses: Diagnosis[]): void => {
    for (const [level, text] of diagnoses) {
      levels.add(level);
      print(`${level.padEnd(4)}  ${forLog(logger.redact(`${topic}: ${text}`))}`);
    }
  };
  const failed = (error: unknown): Diagnosis => ['fail', messageOf(error)];

  const base = await findBase(git, flags.base);
  const root = await projectOnDisk(git);
  const paths = root.search(/./);
  // The file being edited, which is not yet the one on the base branch.
  const onDisk = settingsFileIn(git.dir);
  const shared = localSharedSource([git.dir], signal);
  const settings = await ownFile(flags.configFile ?? (onDisk && join(git.dir, onDisk)))
    .then((file) => loadSettings(git, base.commit, flagLayer(flags), shared, file))
    .catch((error: unknown) => {
      say('settings', failed(error));
    });

  if (settings) {
    const source = flags.configFile ?? onDisk ?? 'the base branch and the defaults';
    const warnings = [...settings.warnings, ...unmatchedGlobs(settings, paths)];
    say('settings', checkSettings(git, settings, paths, source), ...warnings.map(noted));
    for (const name of modelsOf(settings)) {
      say(`model ${name}`, await checkModel(name, settings, environment).catch(failed));
    }
    const context = checkContext(git, base.commit, settings, paths);
    say('context', ...(await context.catch((error: unknown) => [noted(messageOf(error))])));
  }
  const inForce = settings ?? combine([]);
  const runner = new Runner({ git, settings: inForce, logger, signal });
  try {
    const found = await runner.availability();
    const canRun = flags.run && 'isolation' in found;
    if ('unavailable' in found) {
      say('sandbox', [flags.run ? 'fail' : 'note', `no code could run. ${found.unavailable}`]);
    } else say('sandbox', found.isolation === 'none' ? noted(SANDBOX_OFF) : ['ok', found.isolation]);
    const tests = settings ? checkTests(git, root, settings, canRun ? runner : undefined) : [];
    for await (const diagnosis of tests) say('test command', diagnosis);
  } finally {
    await runner.close();
  }
  say('workflow permissions', checkPermissions(root, inForce));
  say('GitHub', await checkGitHub(git, signal).catch(failed));
  return levels.has('fail') ? 2 : 0;
}

function checkSettings(git: Git, settings: Settings, paths: readonly string[], source: string): Diagnosis {
  const { mode, reviewers, checklist } = settings;
  if (checklist !== undefined && !existsSync(join(git.dir, checklist))) {
    return ['fail', `the checklist ${checklist} does not exist. Add it, or unset checklist.`];
  }
  const allSkipped = whyAllSkipped(settings, paths);
  if (allSkipped !== undefined) return ['fail', allSkipped];
  return ['ok', `mode ${mode}, reviewers ${reviewers.join(', ')}, from ${source}`];
}

function modelsOf(settings: Settings): string[] {
  const { reviewers, panel, model, adversary } = settings;
  if (!traitsOf(settings).reviews) return [model];
  const sides = traitsOf(settings).hasAdversary ? [model, adversary ?? model] : [];
  return unique([...resolveReviewers(reviewers, panel, model).map((reviewer) => reviewer.model), ...sides]);
}

async function checkModel(name: string, settings: Settings, from: Environment): Promise<Diagnosis> {
  const model = await connectModel(name, from.credentials, settings.effort);
  await withDeadline(20, from.signal, async (deadline) => model.verify?.(deadline.signal));
  const state = model.verify
    ? 'the endpoint takes the key, and has the model'
    : 'it is set up, but its key was not tried';
  if (costOf(name, NO_USAGE, settings.prices) !== undefined) return ['ok', state];
  return ['note', `${state}. Its price is unknown, so it counts at the highest known. Add it to prices.`];
}

async function checkGitHub(git: Git, signal: AbortSignal): Promise<Diagnosis> {
  if (githubToken() === undefined) return ['note', 'not checked. --pr and --post need GITHUB_TOKEN.'];
  const { octokit, repo, server } = await connectToGitHub(git, signal);
  const { data } = await octokit.rest.repos.get(repo).catch((error: unknown) => {
    throw new Error(explainFailure(`read ${server.repository}`, 'contents: read', error));
  });
  if (data.permissions?.push !== false) return ['ok', `the token has access to ${server.repository}`];
  return ['note', `the token can read ${server.repository}, but --post needs write access.`];
}
