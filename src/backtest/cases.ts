import { join, resolve } from 'node:path';
import { z } from 'zod';
import { Git } from '../change/git.js';
import { UserError } from '../system/errors.js';
import { readText } from '../system/files.js';
import { parseJson } from '../system/json.js';
import { shortSha } from '../system/text.js';
import type { Merged } from './merged.js';
import type { EscapedBug } from './mine.js';

const labels = z.array(
  z.object({
    path: z.string(),
    startLine: z.number(),
    endLine: z.number(),
    description: z.string().default(''),
  }),
);
export type Label = z.infer<typeof labels>[number];

const casesSchema = z.array(
  z.object({
    id: z.string(),
    repo: z.string().default(''),
    title: z.string().default(''),
    base: z.string(),
    head: z.string(),
    defects: labels,
    otherValid: labels.default([]),
    knownWrong: labels.default([]),
  }),
);

export type Labels = Readonly<Record<'defects' | 'otherValid' | 'knownWrong', readonly Label[]>>;

/** One change to replay. */
export interface Case {
  readonly id: string;
  readonly title: string;
  readonly description: string;
  readonly git: Git;
  readonly base: string;
  readonly head: string;
  /** Where conventions and the checklist are read, if not at `base`. */
  readonly policy?: string;
  readonly labels?: Labels;
  /** The later change that fixed a bug of this one. */
  readonly fix?: Merged;
  /** When it was merged, in milliseconds. */
  readonly time?: number;
  /** Nothing written after it may reach reviewers, not even the team's instructions. */
  readonly hidesFuture?: boolean;
}

/** Bugs and ordinary merges take turns, so that a budget that runs out has paid for some of each. */
export function fromBugs(git: Git, bugs: readonly EscapedBug[], ordinary: readonly Merged[]): Case[] {
  const toCase = ({ base, head, title, description, time }: Merged, fix?: Merged): Case => ({
    id: shortSha(head),
    title,
    description,
    git,
    base,
    head,
    time,
    fix,
    hidesFuture: true,
  });
  return Array.from({ length: Math.max(bugs.length, ordinary.length) }).flatMap((_, i) => {
    const [bug, other] = [bugs[i], ordinary[i]];
    return [...(bug ? [toCase(bug.change, bug.fix)] : []), ...(other ? [toCase(other)] : [])];
  });
}

/** Each commit on the branch's own line is one merged change, whether it was merged or squashed. */
export async function fromHistory(git: Git, tip: string, last: number): Promise<Case[]> {
  const commits = await git.fields([
    'log',
    '-z',
    '--first-parent',
    `-${last}`,
    '--format=%H %P%n%s%n%b',
    tip,
  ]);
  return commits.flatMap((commit) => {
    const [ids = '', title = '', ...body] = commit.split('\n');
    const [head = '', base] = ids.trim().split(' ');
    return base === undefined
      ? []
      : { id: shortSha(head), title, description: body.join('\n'), git, base, head, policy: tip };
  });
}

/** Finds every case's commits before anything is spent. */
export async function fromFile(path: string, clones: string | undefined): Promise<Case[]> {
  const parsed = casesSchema.safeParse(parseJson(await readText(path, '--cases')));
  if (!parsed.success) {
    throw new UserError(
      `${path} must be a JSON list of { id, repo, base, head, defects }.\n${z.prettifyError(parsed.error)}`,
    );
  }

  const cases: Case[] = [];
  for (const { id, repo, title, base, head, ...labelled } of parsed.data) {
    const names = [repo, repo.replace('/', '+'), repo.replace('/', '__'), repo.replace(/.*\//, ''), '.'];
    const found = await findClone(
      names.map((name) => join(resolve(clones ?? '.'), name)),
      base,
      head,
    );
    if (!found) {
      throw new UserError(
        `No clone has both commits of ${id}. Clone ${repo} into ${join(clones ?? 'FOLDER', repo)}, fetch ${head}, and pass --clones.`,
      );
    }
    cases.push({ id, title, description: '', labels: labelled, ...found });
  }
  return cases;
}

async function findClone(
  folders: readonly string[],
  from: string,
  to: string,
): Promise<Pick<Case, 'git' | 'base' | 'head'> | undefined> {
  for (const git of folders.map((folder) => new Git(folder))) {
    const [base, head] = await Promise.all([git.commit(from), git.commit(to)]).catch(() => []);
    if (base !== undefined && head !== undefined) return { git, base, head };
  }
  return undefined;
}
