// The files that the settings select, and whether they leave anything to review.
import { Change } from '../change/change.js';
import type { Git } from '../change/git.js';
import { matches, selects } from '../change/globs.js';
import { kindOf, SKIPPED_KINDS } from '../change/kinds.js';
import { listPaths } from '../change/trees.js';
import { CATEGORIES } from '../findings/finding.js';
import { UserError } from '../system/errors.js';
import { unique } from '../system/lists.js';
import { someOf } from '../system/text.js';
import type { KeyPath } from './layer.js';
import type { Settings } from './schema.js';

/** They have nothing in common, so a glob that matches them all is taken to match every file. */
const SAMPLE_PATHS = ['q', 'z.zz', 'k/j/x.y'];
const NEVER_BLOCK = 'To review without blocking, set fail-on to never.';

function hidesAll(suppress: Settings['suppress'], path: string): boolean {
  const rules = suppress.filter((rule) => matches(rule.path ?? '**', path));
  return CATEGORIES.every((category) => rules.some((rule) => (rule.category ?? category) === category));
}

/** The rules that would leave nothing to review in any repository. */
export function* blanketRules({ pathFilters, suppress }: Settings): Generator<[KeyPath, string]> {
  for (const [index, glob] of pathFilters.entries()) {
    if (/^!(?!!)/.test(glob) && !SAMPLE_PATHS.some((path) => selects([glob], path))) {
      const remedy = 'An exclusion always wins, so remove it, and list what should be reviewed.';
      yield [['pathFilters', index], `has ${glob}, which would skip every file. ${remedy}`];
    }
  }
  const plain = suppress.filter(({ path }) => !path?.startsWith('!'));
  if (SAMPLE_PATHS.every((path) => hidesAll(plain, path))) {
    yield [['suppress'], `would hide every finding in every file. Narrow it. ${NEVER_BLOCK}`];
  }
}

/** Why nothing could ever be reported of these files, if the settings are the cause. */
export function whyAllSkipped(
  { pathFilters, suppress }: Settings,
  paths: readonly string[],
): string | undefined {
  const reviewable = paths.filter((path) => !SKIPPED_KINDS[kindOf(path)]);
  const selected = reviewable.filter((path) => selects(pathFilters, path));
  if (reviewable.length === 0 || selected.some((path) => !hidesAll(suppress, path))) return undefined;
  return selected.length === 0
    ? `path-filters (${someOf(pathFilters)}) would skip every file of the repository. Correct the globs, or remove them.`
    : `suppress would hide every finding in every file of the repository. Narrow it. ${NEVER_BLOCK}`;
}

/** A sentence for each glob that matches none of the files. It may be for files to come, so only `doctor` asks. */
export function unmatchedGlobs(settings: Settings, paths: readonly string[]): string[] {
  const globs = {
    'path-filters': settings.pathFilters,
    'path-instructions': settings.pathInstructions.map(({ path }) => path),
    suppress: settings.suppress.flatMap(({ path }) => path ?? []),
    panel: Object.values(settings.panel).flatMap((entry) => entry.paths ?? []),
  };
  return Object.entries(globs).flatMap(([key, list]) =>
    unique(list)
      .filter((glob) => !paths.some((path) => matches(glob.replace(/^!/, ''), path)))
      .map((glob) => `${key} has ${glob}, which matches no file. Check its spelling.`),
  );
}

/** `baseTip` is the tip of the base branch, where policy comes from. */
type Commits = Readonly<Record<'mergeBase' | 'head' | 'baseTip', string>>;

/** The change between two commits, with the files that the settings select. Refuses settings that select nothing. */
export async function readChange(git: Git, commits: Commits, settings: Settings): Promise<Change> {
  const { scope, configPaths, checklist, pathFilters, suppress } = settings;
  const base = scope === 'all' ? await git.text(['mktree'], { input: '' }) : commits.mergeBase;
  const selection = {
    policyCommit: commits.baseTip,
    pathFilters,
    policyPaths: configPaths.concat(checklist ?? []),
  };
  const change = await Change.read(git, base, commits.head, selection);

  const isReported = change.files.some(({ path, omitted }) => !omitted && !hidesAll(suppress, path));
  if (isReported || pathFilters.length + suppress.length === 0) return change;
  // The change's own files count, because it may bring the first one that the filters were written for.
  const paths = [...(await listPaths(git, commits.baseTip)), ...change.files.map(({ path }) => path)];
  const reason = whyAllSkipped(settings, paths);
  if (reason !== undefined) throw new UserError(reason);
  return change;
}
