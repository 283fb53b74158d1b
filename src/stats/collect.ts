// Reads a hundred pull requests or comments with each request, and never asks about one pull request alone.
import type { Event } from '../findings/events.js';
import { throwExplained, type GitHub } from '../github/api/client.js';
import { commentSchema, whoAmI } from '../github/api/comments.js';
import { Markers } from '../github/publish/markers.js';
import { asSummary } from '../github/publish/summary.js';
import type { Logger } from '../system/logger.js';
import { count } from '../system/text.js';

type State = 'open' | 'merged' | 'closed';

/** What one instance has recorded of one pull request. */
export type ReviewedPull = Readonly<{ number: number; state: State; events: readonly Event[] }>;

/** The pull requests whose summary was written since then. */
export async function collect(github: GitHub, since: Date, logger: Logger): Promise<ReviewedPull[]> {
  const [states, me] = await Promise.all([pullStates(github, since, logger), whoAmI(github)]);
  const { octokit, repo } = github;
  // In order of creation, so that a summary which is edited meanwhile does not shift the pages.
  const query = { since: since.toISOString(), sort: 'created', direction: 'asc', per_page: 100 } as const;
  const reviewed = new Map<string, ReviewedPull>();
  let [read, damaged] = [0, 0];
  await octokit
    .paginate(octokit.rest.issues.listCommentsForRepo, { ...repo, ...query }, ({ data }) => {
      for (const comment of data) {
        const number = Number(/\d+$/.exec(comment.issue_url)?.[0]);
        const state = states.get(number);
        // A person can paste a marker. An App, whose name we cannot know from here, had to be installed.
        const isTrusted = comment.user?.type === 'Bot' || comment.user?.login === me;
        const markers = isTrusted && Markers.of(comment.body ?? '');
        const summary = markers && asSummary(commentSchema.parse(comment), markers);
        if (!summary || !state) continue;
        if (!summary.events) damaged++;
        else reviewed.set(`${number} ${markers.line('summary')}`, { number, state, events: summary.events });
      }
      logger.progress('comments', `${(read += data.length)} read, with ${count(reviewed.size, 'review')}`);
      return [];
    })
    .catch(throwExplained("read the repository's comments", 'issues: read'));
  if (damaged > 0) logger.warn(`${count(damaged, 'record')} could not be read, and went uncounted.`);
  return [...reviewed.values()];
}

async function pullStates(github: GitHub, since: Date, logger: Logger): Promise<Map<number, State>> {
  const { octokit, repo } = github;
  const states = new Map<number, State>();
  const query = { ...repo, state: 'all', sort: 'updated', direction: 'desc', per_page: 100 } as const;
  await octokit
    .paginate(octokit.rest.pulls.list, query, ({ data }, done) => {
      for (const pull of data) {
        if (Date.parse(pull.updated_at) < since.getTime()) done();
        else states.set(pull.number, pull.merged_at ? 'merged' : pull.state === 'open' ? 'open' : 'closed');
      }
      logger.progress('pull requests', `${states.size} read`);
      return [];
    })
    .catch(throwExplained('list the pull requests', 'pull-requests: read'));
  return states;
}
