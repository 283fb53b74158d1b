import { join, resolve } from 'node:path';
import { z } from 'zod';
import { Git } from '../change/git.js';
import { UserError } from '../system/errors.js';
import { readText } from '../system/files.js';
import { parseJson } from '../system/json.js';
import { shortSha } from '../system/text.js';
import type { EscapedBug } from './escaped-bugs.js';
import type { Merged } from './merged.js';

const labels = z.array(
  z.object({
    path: z.string(),
    startLine: z.number(),
    endLine: z.number(),
    description: z.string().default(''),
  }),
);
export type Label = z.infer<typeof labels>[number];
export type Labels = Readonly<Record<'defects' | 'otherValid' | 'knownWrong', readonly Label[]>>;

const caseSchema = z.object({
  id: z.string(),
  repo: z.string().default(''),
  title: z.string().default(''),
  base: z.string(),
  head: z.string(),
  defects: labels,
  otherValid: labels.default([]),
  knownWrong: labels.default([]),
});

/** One change to replay. */
export interface Case extends Pick<Merged, 'base' | 'head' | 'title' | 'description'> {
  readonly id: string;
  readonly git: Git;
  /** Where rule files and the checklist are read, if not at `base`. */
  readonly policy?: string;
  readonly labels?: Labels;
  /** Present when the change brought in a bug that a later one fixed. */
  readonly bug?: EscapedBug;
  /** Nothing written after it may reach reviewers, not even the team's instructions. */
  readonly hidesFuture?: boolean;
}

/** Bugs and ordinary merges take turns, so that a budget that runs out has paid for some of each. */
export function fromBugs(git: Git, bugs: readonly EscapedBug[], ordinary: readonly Merged[]): Case[] {
  const toCase = (change: Merged | undefined, bug?: EscapedBug): Case[] =>
    change ? [{ ...change, id: shortSha(change.head), git, bug, hidesFuture: true }] : [];
  return Array.from({ length: Math.max(bugs.length, ordinary.length) }).flatMap((_, i) => [
    ...toCase(bugs[i]?.change, bugs[i]),
    ...toCase(ordinary[i]),
  ]);
}

/** Each commit on the branch's own line is one merged change, whether it was merged or squashed. */
export async function fromHistory(git: Git, tip: string, last: number): Promise<Case[]> {
  const log = ['log', '-z', '--first-parent', '--format=%H %P%n%s%n%b'];
  return (await git.fields([...log, `-${last}`, tip])).flatMap((commit) => {
    const [ids = '', title = '', ...body] = commit.split('\n');
    const [head = '', base] = ids.trim().split(' ');
    if (base === undefined) return [];
    return { id: shortSha(head), title, description: body.join('\n'), git, base, head, policy: tip };
  });
}

/** Finds every case's commits before anything is spent. */
export async function fromFile(path: string, clones: string | undefined): Promise<Case[]> {
  const { data, error } = z.array(caseSchema).safeParse(parseJson(await readText(path, '--cases')));
  if (error) {
    const problems = z.prettifyError(error);
    throw new UserError(`${path} must be a JSON list of { id, repo, base, head, defects }.\n${problems}`);
  }
  const cases: Case[] = [];
  for (const given of data) cases.push(await inItsClone(given, clones));
  return cases;
}

async function inItsClone(given: z.infer<typeof caseSchema>, clones: string | undefined): Promise<Case> {
  const { id, repo, title, base: from, head: to, ...labelled } = given;
  for (const name of [repo, repo.replace('/', '+'), repo.replace('/', '__'), repo.replace(/.*\//, ''), '.']) {
    const git = new Git(resolve(clones ?? '.', `./${name}`));
    const [base, head] = await Promise.all([git.commit(from), git.commit(to)]).catch(() => []);
    if (base && head) return { id, title, description: '', labels: labelled, git, base, head };
  }
  throw new UserError(
    `No clone has both commits of ${id}. Clone ${repo} into ${join(clones ?? 'FOLDER', repo)}, fetch ${to}, and pass --clones.`,
  );
}
