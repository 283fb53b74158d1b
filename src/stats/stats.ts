// Reads a hundred pull requests or comments with each request, and never asks about one pull request alone.
import { ofKind, type Event } from '../findings/events.js';
import { isLive, SEVERITIES, wasUpheld, type Finding } from '../findings/finding.js';
import { stateOf } from '../findings/state.js';
import { throwExplained, type GitHub } from '../github/api/client.js';
import { commentSchema, whoAmI } from '../github/api/comments.js';
import { Markers } from '../github/publish/markers.js';
import { asSummary } from '../github/publish/summary.js';
import { dayOf } from '../system/days.js';
import { groupBy, sum, unique } from '../system/lists.js';
import type { Logger } from '../system/logger.js';
import { count } from '../system/text.js';

type State = 'open' | 'merged' | 'closed';

/** What one instance has recorded of one pull request. */
type ReviewedPull = Readonly<{ number: number; state: State; events: readonly Event[] }>;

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
        // Any person can paste a marker. Every App is trusted: it had to be installed, and ours is not known by name.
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

/** `other` is a finding that the settings or a later review withdrew, or whose pull request was closed unmerged. */
export const FATES = ['fixed', 'dismissed', 'mergedOpen', 'open', 'other'] as const;
export type Fate = (typeof FATES)[number];
type Counts = Readonly<Record<Fate | 'total', number>>;
export type Breakdown = Readonly<Record<string, Counts>>;
type Spending = Readonly<Record<'runs' | 'usd' | 'unpriced', number>>;

/** What `stats --json` prints. Scripts rely on these fields. */
export interface Stats {
  readonly version: 1;
  readonly since: string;
  readonly pullRequests: number;
  readonly overridden: number;
  readonly runs: number;
  readonly costUsd: number;
  /** Runs whose cost is missing from `costUsd`, in whole or in part. */
  readonly unpricedRuns: number;
  readonly days: readonly (Spending & { readonly day: string })[];
  readonly findings: Counts;
  readonly bySeverity: Breakdown;
  readonly byCategory: Breakdown;
  readonly byReviewer: Breakdown;
}

export function countAll(recorded: readonly ReviewedPull[], start: Date): Stats {
  const since = dayOf(start);
  const pulls = recorded.map((pull) => {
    const head = pull.events.findLast((event) => event.kind === 'reviewed' || event.kind === 'overridden');
    return { ...pull, ...stateOf(pull.events, head ?? { commit: '', base: '' }) };
  });
  const spent = pulls.flatMap(({ events }) => ofKind(events, 'spent')).filter(({ day }) => day >= since);
  const days = [...groupBy(spent, ({ day }) => day)]
    .map(([day, entries]) => ({ day, ...totalOf(entries) }))
    .sort((a, b) => a.day.localeCompare(b.day));
  const { runs, usd, unpriced } = totalOf(days);
  // What the panel itself set aside never reached the author.
  const findings = pulls.flatMap(({ findings: all, state }) =>
    all.filter(wasUpheld).map((finding) => ({ ...finding, fate: fateOf(finding, state) })),
  );
  const by = (keysOf: (finding: Finding) => readonly string[], order?: readonly string[]): Breakdown => {
    const groups = (order ?? unique(findings.flatMap(keysOf)).sort()).map(
      (key) => [key, countsOf(findings.filter((finding) => keysOf(finding).includes(key)))] as const,
    );
    return Object.fromEntries(groups.filter(([, { total }]) => total > 0));
  };
  const distinct = (some: readonly ReviewedPull[]): number => unique(some.map(({ number }) => number)).length;
  return {
    version: 1,
    since,
    pullRequests: distinct(pulls),
    overridden: distinct(pulls.filter(({ override }) => override)),
    runs,
    costUsd: usd,
    unpricedRuns: unpriced,
    days,
    findings: countsOf(findings),
    bySeverity: by(({ severity }) => [severity], SEVERITIES),
    byCategory: by(({ category }) => [category]),
    byReviewer: by(({ raisedBy }) => raisedBy),
  };
}

function totalOf(entries: readonly Spending[]): Spending {
  const total = (field: keyof Spending): number => sum(entries.map((entry) => entry[field]));
  return { runs: total('runs'), usd: Number(total('usd').toFixed(6)), unpriced: total('unpriced') };
}

function fateOf(finding: Finding, state: State): Fate {
  if (finding.outcome === 'fixed') return 'fixed';
  if (finding.dismissedBy !== undefined) return 'dismissed';
  if (!isLive(finding) || state === 'closed') return 'other';
  return state === 'merged' ? 'mergedOpen' : 'open';
}

function countsOf(findings: readonly { fate: Fate }[]): Counts {
  const counts = FATES.map((fate) => [fate, findings.filter((finding) => finding.fate === fate).length]);
  return { total: findings.length, ...Object.fromEntries(counts) } as Counts;
}
