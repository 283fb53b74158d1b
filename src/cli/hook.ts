// The pre-push hook: what `init --hook` writes, and the command that it runs.
import { chmod, lstat, mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Git } from '../change/git.js';
import { currentBranch, findBase, openLocal } from '../change/local.js';
import { newestReview } from '../findings/events.js';
import { isLive } from '../findings/finding.js';
import { verdictOf } from '../findings/verdict.js';
import type { Environment } from '../run/context.js';
import { storedResult, type Result } from '../run/result.js';
import { shellWord } from '../system/text.js';
import { openWork, presentFindings, type LocalWork } from './local.js';
import { flagLayer, type Flags } from './options.js';
import { printResult } from './output.js';
import { reviewWork } from './review.js';

const MARK = '# pr-debate reviews what is pushed.';
const RUN_KEPT_HOOK = 'if [ -x "$0-kept" ]; then exec "$0-kept" "$@"; fi\n';
/** In git's own folder. It has this machine's paths, which must stay out of a hook that the team shares. */
const LAUNCHER = 'pr-debate/launch';

/** Git lists the refs on the hook's input, so they are handed on to whatever follows. */
const OWN_LINES = `${MARK}
pushed_refs=$(cat)
pr_debate=$(command -v pr-debate || echo "$(git rev-parse --git-common-dir)/${LAUNCHER}")
echo "$pushed_refs" | "$pr_debate" pre-push ||
  { echo 'pr-debate stopped the push. To push anyway: git push --no-verify' >&2; exit 1; }
if [ -n "$pushed_refs" ]; then exec <<END_OF_REFS
$pushed_refs
END_OF_REFS
fi
`;

/** Returns what to tell the user. */
export async function installHook(git: Git): Promise<string> {
  // The last value is the /dev/null that the Git class always adds, so the user's is the one before it.
  const configured = (await git.fields(['config', '-z', '--path', '--get-all', 'core.hooksPath'])).at(-2);
  const gitFolder = await git.folder();
  const self = [process.execPath, process.argv[1] ?? ''].map(shellWord).join(' ');
  await writeScript(resolve(gitFolder, LAUNCHER), Buffer.from(`#!/bin/sh\nexec ${self} "$@"\n`));

  const path = resolve(git.dir, configured ?? `${gitFolder}/hooks`, 'pre-push');
  const stats = await lstat(path).catch(() => undefined);
  const existing = await readFile(path, 'latin1').catch(() => '');
  if (existing.includes(MARK)) return `${path} runs pr-debate already.`;

  const isExecutable = ((stats?.mode ?? 0) & 0o100) !== 0;
  const shebang =
    stats?.isFile() && isExecutable ? /^#!.*\b(ba|da|z)?sh\b.*\n/.exec(existing)?.[0] : undefined;
  // A shell script may depend on its own name, so our lines are added to it. Any other hook is renamed, and run after.
  const kept = stats && shebang === undefined ? `${path}-kept` : undefined;
  if (kept) await rename(path, kept);
  const rest = kept ? RUN_KEPT_HOOK : existing.slice(shebang?.length);
  await writeScript(path, Buffer.from((shebang ?? '#!/bin/sh\n') + OWN_LINES + rest, 'latin1'));
  return `Wrote ${path}${stats ? `. The hook that was there is kept${kept ? ` as ${kept}` : ''}` : ''}.`;
}

async function writeScript(path: string, content: Buffer): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content);
  await chmod(path, 0o755);
}

/** Reviews each branch that git is about to push, as it is committed. Returns the worst exit code. */
export async function prePushCommand(flags: Flags, environment: Environment): Promise<number> {
  const git = await openLocal();
  const given = flagLayer(flags, { fix: 'off', dryRun: true });
  const checkedOut = await currentBranch(git);
  let worst = 0;
  for (const line of (await text(process.stdin)).split('\n')) {
    const [local = '', commit = '', remote = ''] = line.split(' ');
    // Tags and deletions bring no code for review.
    if (!remote.startsWith('refs/heads/') || /^0+$/.test(commit)) continue;
    if (await isUnrelated(git, commit)) {
      environment.logger.warn(`${local} shares no history with the default branch, so it is not reviewed.`);
      continue;
    }
    const pushed = { commit, branch: local === 'HEAD' ? checkedOut : /^refs\/heads\/(.+)/.exec(local)?.[1] };
    const code = await printResult(flags, environment.logger, async () => {
      const work = await openWork(git, flags, given, environment.signal, { pushed, followsReview: true });
      return (await knownResult(work)) ?? reviewWork(work, environment);
    });
    // Each branch has its own ids, so a dismissal on another would end the wrong finding.
    const first = pushed.branch === checkedOut ? '' : ` Check out ${pushed.branch ?? commit} first.`;
    if (code === 1) environment.logger.info(`Fix it, or run: pr-debate dismiss ID --reason TEXT.${first}`);
    worst = Math.max(worst, code);
  }
  return worst;
}

/** As `gh-pages` is. In a shallow clone, the history that is shared may only be missing. */
async function isUnrelated(git: Git, commit: string): Promise<boolean> {
  const base = await findBase(git, undefined).catch(() => undefined);
  if (!base || (await git.maybe(['merge-base', base.commit, commit]))) return false;
  return (await git.text(['rev-parse', '--is-shallow-repository'])) === 'false';
}

/** The result of the last review, if that was of this very patch, with whatever flags. */
async function knownResult(work: LocalWork): Promise<Result | undefined> {
  const { events, settings, subject } = work;
  const lastReview = newestReview(events);
  if (!lastReview?.complete || lastReview.snapshot.patch !== subject.change.digest) return undefined;
  const findings = await presentFindings(work);
  if (findings.some((finding) => isLive(finding) && !finding.answerHoldsFor)) return undefined;
  const { commit } = work.head;
  const stored = storedResult(settings, events, lastReview);
  return { ...stored, reviewedSha: commit, headSha: commit, findings, verdict: verdictOf(findings, true) };
}
