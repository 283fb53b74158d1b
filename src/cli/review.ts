import type { Author, Git } from '../change/git.js';
import {
  branchMover,
  currentBranch,
  findBase,
  hasUncommittedWork,
  localMergeBase,
  openLocal,
  snapshot,
} from '../change/local.js';
import { findOpenPull } from '../github/api/pulls.js';
import { handle } from '../github/events/handle.js';
import { toJson, toReport } from '../report/json.js';
import { terminal } from '../report/style.js';
import { summarise } from '../report/summary.js';
import { failedResult, hasPassed, type Result } from '../result.js';
import type { Environment } from '../run-context.js';
import { runMode } from '../run.js';
import type { Layer } from '../settings/layer.js';
import { traitsOf } from '../settings/modes.js';
import { readChange } from '../settings/read-change.js';
import { combine, loadSettings, pullNumber } from '../settings/settings.js';
import { messageOf, UserError } from '../system/errors.js';
import type { Logger } from '../system/logger.js';
import { flagLayer, ownFile, type Flags } from './options.js';
import { usesColour } from './progress.js';
import { connectToGitHub, localSharedSource } from './server.js';

/** Reviews the current branch or a pull request, prints the report, and returns the exit code. */
export async function reviewCommand(
  flags: Flags,
  logger: Logger,
  prepare: () => Environment,
): Promise<number> {
  let basis = combine([]);
  const work = async (): Promise<Result> => {
    const fix = flags.fix === true ? 'commit' : (flags.fix ?? 'off');
    const given = flagLayer(flags, flags.post ? { fix } : { fix, dryRun: true });
    const stated = combine([given]);
    basis = { ...basis, mode: stated.mode };
    const git = await openLocal(process.cwd());
    if (stated.fix !== 'off' && (await hasUncommittedWork(git))) {
      throw new UserError(
        '--fix needs a clean checkout. Commit or stash your uncommitted changes and new files first.',
      );
    }
    if (stated.fix === 'commit' && flags.post) {
      throw new UserError(
        '--post would report commits that only you have. Use --fix, push, and then --post.',
      );
    }
    const needsGitHub = flags.pr !== undefined || flags.post === true || !traitsOf(stated).reviews;
    return (needsGitHub ? reviewPull : reviewBranch)(git, flags, given, prepare());
  };

  const outcome = await work().catch((error: unknown) => {
    if (!flags.json) throw error;
    logger.info(`pr-debate: ${messageOf(error)}`);
    return failedResult(basis, messageOf(error));
  });
  const result = logger.redact({ ...outcome, warnings: logger.warnings });
  const text = flags.json
    ? toJson(toReport(result))
    : summarise(result, terminal(usesColour(process.stdout)));
  process.stdout.write(`${text}\n`);
  return hasPassed(result) ? 0 : result.verdict === 'incomplete' ? 2 : 1;
}

async function reviewBranch(git: Git, flags: Flags, given: Layer, environment: Environment): Promise<Result> {
  const committed = await git.commit('HEAD');
  if (committed === undefined) throw new UserError('This branch has no commits yet. Make one first.');
  const base = await findBase(git, flags.base);
  const shared = localSharedSource([git.dir], environment.signal);
  const settings = await loadSettings(git, base.commit, given, shared, await ownFile(flags.configFile));
  if (!traitsOf(settings).reviews) return reviewPull(git, flags, given, environment);

  const isFixing = settings.fix !== 'off';
  const mergeBase = await localMergeBase(git, base.commit, committed);
  const head = isFixing ? committed : await snapshot(git, committed);
  const subject = {
    title: (await currentBranch(git)) ?? 'HEAD',
    description: await git.text(['log', '--reverse', '-20', '--format=%B', `${mergeBase}..${committed}`]),
    baseName: base.name,
    change: await readChange(git, { mergeBase, head, baseTip: base.commit }, settings),
    deepen: () => Promise.resolve(),
  };
  const move = await branchMover(git);
  const fixTarget = {
    author: await userOf(git),
    deliver: (commit: string) => move(committed, commit),
  };
  return runMode({ settings, subject, fixTarget, fixRequested: isFixing }, environment);
}

async function reviewPull(git: Git, flags: Flags, given: Layer, environment: Environment): Promise<Result> {
  const named = pullNumber(flags.pr, '--pr');
  if (flags.base !== undefined) throw new UserError('A pull request has its own base. Leave out --base.');
  const github = await connectToGitHub(git, environment.signal);
  const number = named ?? (await findOpenPull(github, (await currentBranch(git)) ?? 'HEAD'));
  if (number === undefined) {
    throw new UserError('This branch has no open pull request. Name one with --pr N.');
  }

  const move = await branchMover(git);
  const commit = async (from: string, to: string): Promise<string | undefined> =>
    (await git.commit('HEAD')) === from ? move(from, to) : "the pull request's head is not checked out";
  const configFile = await ownFile(flags.configFile);
  const local = { author: await userOf(git), commit };
  return handle(
    { ...environment, github, given, configFile, workspace: git.dir, local },
    { kind: 'pull', number },
  );
}

async function userOf(git: Git): Promise<Author | undefined> {
  const config = await git.config();
  const [name, email] = [config.get('user.name'), config.get('user.email')];
  return name && email ? { name, email } : undefined;
}
