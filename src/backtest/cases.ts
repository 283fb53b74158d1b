import { join, resolve } from 'node:path';
import { z } from 'zod';
import { Git } from '../change/git.js';
import { UserError } from '../system/errors.js';
import { readText } from '../system/files.js';
import { parseJson } from '../system/json.js';
import { shortSha } from '../system/text.js';
import type { EscapedBug } from './escaped-bugs.js';
import { mergedChanges, type Merged } from './merged.js';

const text = z.string().default('');
const label = z.object({ path: z.string(), startLine: z.number(), endLine: z.number(), description: text });
export type Label = z.infer<typeof label>;
export type Labels = Readonly<Record<'defects' | 'otherValid' | 'knownWrong', readonly Label[]>>;

const caseSchema = z.object({
  id: z.string(),
  repo: text,
  title: text,
  base: z.string(),
  head: z.string(),
  defects: z.array(label),
  otherValid: z.array(label).default([]),
  knownWrong: z.array(label).default([]),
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

/** The newest changes, under the rule files that the branch has now. */
export async function fromHistory(git: Git, tip: string, last: number): Promise<Case[]> {
  const changes = (await mergedChanges(git, tip)).slice(0, last);
  return changes.map((change) => ({ ...change, id: shortSha(change.head), git, policy: tip }));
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
    const git = new Git(join(resolve(clones ?? '.'), name));
    const [base, head] = await Promise.all([git.commit(from), git.commit(to)]).catch(() => []);
    if (base && head) return { id, title, description: '', labels: labelled, git, base, head };
  }
  const remedy = `Clone ${repo} into ${join(clones ?? 'FOLDER', repo)}, fetch ${to}, and pass --clones.`;
  throw new UserError(`No clone has both commits of ${id}. ${remedy}`);
}
