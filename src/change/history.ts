import type { Subject } from './subject.js';

const MOST_COMMITS = 15;

/** The latest commits to a file before the change. */
export async function fileHistory(
  { change, deepen }: Pick<Subject, 'change' | 'deepen'>,
  path: string,
): Promise<string> {
  await deepen();
  const format = '--format=%h %as %s%n%w(0,4,4)%<(300,trunc)%b';
  const earlierPath = change.file(path)?.previousPath ?? path;
  const log = await change.git.maybe(['log', `-${MOST_COMMITS}`, format, change.base, '--', earlierPath]);
  return log?.replace(/\s+\n/g, '\n').trim() || 'No earlier commits.';
}
