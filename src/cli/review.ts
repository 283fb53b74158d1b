import type { Git } from '../change/git.js';
import { branchMover, currentBranch, editWorkingTree, openLocal, userOf } from '../change/local.js';
import { stateOf } from '../findings/state.js';
import { findOpenPull } from '../github/api/pulls.js';
import { handle } from '../github/events/handle.js';
import type { Environment } from '../run/context.js';
import { withState, withUncommitted, type Result } from '../run/result.js';
import { runMode } from '../run/run.js';
import type { Layer } from '../settings/layer.js';
import { traitsOf } from '../settings/modes.js';
import { combine, pullNumber } from '../settings/settings.js';
import { UserError } from '../system/errors.js';
import { isWithin } from '../system/paths.js';
import { someOf } from '../system/text.js';
import { fromTop, openWork, type LocalWork } from './local.js';
import { flagLayer, ownFile, type Flags } from './options.js';
import { printResult } from './output.js';
import { connectToGitHub } from './server.js';

/** Reviews the current branch or a pull request, prints the report, and returns the exit code. */
export function reviewCommand(paths: string[], flags: Flags, environment: Environment): Promise<number> {
  return printResult(flags, environment.logger, async () => {
    const fix = flags.fix === true ? 'commit' : (flags.fix ?? 'off');
    const given = flagLayer(flags, flags.post ? { fix } : { fix, dryRun: true });
    const stated = combine([given]);
    const git = await openLocal();
    if (stated.fix === 'commit' && flags.post) {
      throw new UserError(
        '--post would report commits that only you have. Use --fix, push, and then --post.',
      );
    }
    environment.credentials.validate();
    const isOfPull = flags.pr !== undefined || flags.post === true || !traitsOf(stated).reviews;
    const work = isOfPull ? undefined : await openWork(git, flags, given, environment.signal);
    if (work && traitsOf(work.settings).reviews) return reviewWork(work, environment, flags.full, paths);
    if (paths.length > 0 || flags.staged || flags.full) {
      throw new UserError(
        'Paths, --staged and --full are for local work. Leave them out for a pull request.',
      );
    }
    return reviewPull(git, flags, given, environment);
  });
}

export async function reviewWork(
  work: LocalWork,
  environment: Environment,
  afresh = false,
  paths: readonly string[] = [],
): Promise<Result> {
  const { git, settings, subject, head, committed, store, events } = work;
  const isCommitted = head.commit === committed;
  const move = await branchMover(git);
  const fixTarget = {
    author: await userOf(git),
    deliver: (commit: string) =>
      isCommitted ? move(committed, commit) : editWorkingTree(git, head.commit, commit),
  };
  const only = paths.length > 0 ? selectionOf(work, paths) : undefined;
  const request = { settings, subject, fixTarget, events, readEvents: () => store.read(), afresh, only };
  const uncommittedOn = isCommitted ? undefined : committed;
  const own = await runMode({ ...request, uncommittedOn, fixRequested: settings.fix !== 'off' }, environment);

  const reviewed = { ...head, commit: own.headSha };
  const state = stateOf(await store.add(environment.logger.redact(own.events), reviewed), reviewed);
  const reason = `This verdict is for ${someOf(paths)} alone. ${own.reason}`.trim();
  return withUncommitted(only ? { ...own, reason } : withState(own, state));
}

function selectionOf({ git, subject }: LocalWork, typed: readonly string[]): (path: string) => boolean {
  const isUnder = (path: string, one: string): boolean => isWithin(`/${path}`, `/${fromTop(git, one)}`);
  const unchanged = typed.find((one) => !subject.change.files.some(({ path }) => isUnder(path, one)));
  if (unchanged !== undefined) {
    throw new UserError(
      `Nothing under ${unchanged} differs from ${subject.baseName}. Check the path, or leave it out.`,
    );
  }
  return (path) => typed.some((one) => isUnder(path, one));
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
  const job = { ...environment, github, given, configFile, workspace: git.dir, local };
  return handle(job, { kind: 'pull', number });
}
