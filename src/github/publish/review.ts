import { randomUUID } from 'node:crypto';
import type { Spans } from '../../change/anchors.js';
import type { Change } from '../../change/change.js';
import { spanOf } from '../../change/hunks.js';
import type { Finding } from '../../findings/finding.js';
import { headline } from '../../report/headline.js';
import type { Result } from '../../result.js';
import { count } from '../../system/text.js';
import type { GitHub } from '../api/client.js';
import { toInline, type InlineComment } from './inline.js';
import type { Markers } from './markers.js';

/** The comments for those findings that can be anchored. Without GitHub's own spans, git's must do. */
export async function inlineComments(
  findings: readonly Finding[],
  blockers: readonly Finding[],
  change: Change,
  listed: Spans | undefined,
  markers: Markers,
): Promise<InlineComment[]> {
  const local: Spans = (path, removed) => {
    const file = change.file(path);
    // Of these, we show lines that GitHub's diff may lack.
    if (!file || file.isWhole || file.rendering === 'notebook' || file.rendering === 'start-only') return [];
    return file.hunks.map((hunk) => spanOf(hunk, removed));
  };
  const anchored = await Promise.all(
    findings.map((finding) =>
      toInline(
        finding,
        blockers.some(({ id }) => id === finding.id),
        change,
        listed ?? local,
        markers,
      ),
    ),
  );
  return anchored.filter((comment) => comment !== undefined);
}

/** Always a COMMENT: a workflow's token may not approve, and the status is what gates the merge. */
export async function postReview(
  github: GitHub,
  number: number,
  result: Result,
  comments: InlineComment[],
  markers: Markers,
): Promise<void> {
  const { octokit } = github;
  const target = { ...github.repo, pull_number: number };
  const marker = markers.line('review', randomUUID());
  const body = `${marker}\n\n**${headline(result)}.** ${count(comments.length, 'new comment')} here; the summary has everything.`;
  const review = { ...target, commit_id: result.reviewedSha, event: 'COMMENT' as const, body, comments };
  await github.create(
    (once) => octokit.rest.pulls.createReview({ ...review, ...once }),
    async () => {
      const reviews = await octokit.paginate(octokit.rest.pulls.listReviews, { ...target, per_page: 100 });
      return reviews.some((posted) => posted.body.startsWith(marker));
    },
  );
}
