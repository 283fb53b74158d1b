import pLimit, { type LimitFunction } from 'p-limit';
import { memoize } from '../system/memo.js';
import type { Git } from './git.js';

const FETCH = [
  ...['-c', 'fetch.negotiationAlgorithm=noop', 'fetch', '--quiet', '--no-tags', '--no-write-fetch-head'],
  ...['--no-recurse-submodules', '--filter=blob:none', '--stdin'],
];

const queueOf = memoize<Git, LimitFunction>(() => pLimit(1));

/**
 * In a partial clone, fetches the missing ones of these blobs in one request, where git would make one for
 * each. `commits` hold the blobs. Calls take turns, so that reviewers who search at once share a fetch.
 */
export async function prefetch(git: Git, commits: readonly string[], ids: readonly string[]): Promise<void> {
  const remote = ids.length > 0 ? promisorRemote(await git.config()) : undefined;
  if (remote === undefined) return;
  const fetchMissing = async (): Promise<void> => {
    const trees = commits.map((commit) => `${commit}^{tree}`);
    const listing = await git.text(['rev-list', '--objects', '--quiet', '--missing=print', ...trees]);
    const missing = new Set(listing.split('\n'));
    const wanted = ids.filter((id) => missing.has(`?${id}`));
    if (wanted.length > 0) await git.text([...FETCH, '--', remote], { input: `${wanted.join('\n')}\n` });
  };
  return queueOf(git)(fetchMissing);
}

/** The remote that a partial clone's missing objects come from. */
function promisorRemote(config: ReadonlyMap<string, string>): string | undefined {
  const [key] =
    [...config].find(([key, value]) => /^remote\..+\.promisor$/.test(key) && value === 'true') ?? [];
  return key?.slice('remote.'.length, -'.promisor'.length) ?? config.get('extensions.partialclone');
}
