import type { Git } from '../change/git.js';
import { firstLine, paragraphs } from '../system/text.js';

const MOST_COMMITS = 20_000;
const NAMES_PULL_REQUEST = /^Merge pull request #\d|^Merged PR \d|^[^\n]*\(#\d+\)(\n|$)|\nSee merge request /;
const DEFAULT_MERGE_SUBJECT = /^Merge (pull request|(remote-tracking )?branch|commit|tag) /;

interface Commit {
  readonly id: string;
  readonly parents: readonly string[];
  readonly time: number;
  readonly message: string;
}

/** What was merged at one time: a whole branch, or a single commit. */
export interface Merged {
  readonly base: string;
  readonly head: string;
  /** In milliseconds. */
  readonly time: number;
  /** These two come from the commits, because a pull request's own text can be edited after the merge. */
  readonly title: string;
  readonly description: string;
  readonly commits: readonly string[];
}

/** The changes that make up a branch's history, newest first. */
export async function mergedChanges(git: Git, tip: string): Promise<Merged[]> {
  const records = await git.fields(['log', '-z', `-${MOST_COMMITS}`, '--format=%ct %H %P%n%B', tip, '--']);
  const unassigned = new Map(records.map(parseCommit).map((commit) => [commit.id, commit]));
  const changes: Merged[] = [];

  /** The first-parent line down to what is assigned already, oldest first. */
  const lineOf = (id = ''): Commit[] => {
    const line: Commit[] = [];
    for (let at = unassigned.get(id); at; at = unassigned.get(at.parents[0] ?? '')) line.push(at);
    return line.reverse();
  };
  /** A commit, and all its ancestors that no older change has taken. */
  const take = (head: string): string[] => {
    const taken = new Set([head]);
    for (const id of taken) {
      for (const parent of unassigned.get(id)?.parents ?? []) if (unassigned.has(parent)) taken.add(parent);
      unassigned.delete(id);
    }
    return [...taken];
  };
  const walk = (line: readonly Commit[]): void => {
    for (const commit of line) {
      const [base, other] = commit.parents;
      const branch = lineOf(other);
      const isSplit = holdsPullRequests(commit, branch);
      if (isSplit) walk(branch);
      const commits = take(commit.id);
      if (base === undefined || isSplit) continue;
      changes.push({ base, head: commit.id, time: commit.time, ...describe(commit, branch), commits });
    }
  };
  walk(lineOf(tip));
  return changes.reverse();
}

function parseCommit(record: string): Commit {
  const heading = firstLine(record);
  const [seconds, id = '', ...parents] = heading.trim().split(' ');
  return { id, parents, time: Number(seconds) * 1000, message: record.slice(heading.length).trim() };
}

/** A branch such as `stable` or `develop` is no change of its own: what was merged into it is. */
function holdsPullRequests(merge: Commit, branch: readonly Commit[]): boolean {
  const isPullRequest = ({ message }: Commit): boolean => NAMES_PULL_REQUEST.test(message);
  // Within a pull request, the `(#12)` of a plain commit is as likely to name an issue.
  return branch.filter(isPullRequest).some(({ parents }) => parents.length > 1 || !isPullRequest(merge));
}

function describe({ message }: Commit, branch: readonly Commit[]): Pick<Merged, 'title' | 'description'> {
  const own = DEFAULT_MERGE_SUBJECT.test(message) ? message.slice(firstLine(message).length).trim() : message;
  const work = branch.filter(({ parents }) => parents.length === 1).map((commit) => commit.message);
  const text = paragraphs(own, ...work) || message;
  const title = firstLine(text);
  return { title, description: text.slice(title.length).trim() };
}
