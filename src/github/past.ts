// What was said in earlier pull requests. Both readers share the pages of the repository's review comments.
import { z } from 'zod';
import type { Subject } from '../change/subject.js';
import { ofKind } from '../findings/events.js';
import type { Precedent } from '../findings/precedent.js';
import { DAY_MS } from '../system/days.js';
import { lazy, memoize } from '../system/memo.js';
import type { GitHub } from './api/client.js';
import { ACTIONS_BOT, reviewCommentSchema, toRemark, whoAmI, type ReviewComment } from './api/comments.js';
import { Markers } from './publish/markers.js';
import { readAnswerTag } from './publish/record.js';

const PAGE = { size: 100, most: 3 };
/** Learning reads a further page only while those that it has are all this recent. */
const RECENT_MS = 30 * DAY_MS;
/** Of the 20 requests that a run aims to stay within, publishing takes up to eleven. */
const REQUESTS_FOR_READING = 9;

export function pastComments(
  github: GitHub,
  number: number | undefined,
): Pick<Subject, 'pastRemarks' | 'precedents'> {
  const readPage = memoize(async (page: number) => {
    const query = { sort: 'created', direction: 'desc', per_page: PAGE.size, page } as const;
    const { data } = await github.octokit.rest.pulls.listReviewCommentsForRepo({ ...github.repo, ...query });
    return z.array(reviewCommentSchema).parse(data);
  });

  const read = async (wantsMore: (oldest: ReviewComment) => boolean): Promise<ReviewComment[]> => {
    const comments: ReviewComment[] = [];
    for (let page = 1; page <= PAGE.most; page++) {
      comments.push(...(await readPage(page)));
      const oldest = comments[page * PAGE.size - 1];
      if (!oldest || !wantsMore(oldest)) break;
    }
    return comments.filter(({ pull_request_url: url }) => !url.endsWith(`/${number ?? 'none'}`));
  };

  const isWorthMore = ({ created_at: created }: ReviewComment): boolean =>
    github.requests < REQUESTS_FOR_READING && !(Date.now() - Date.parse(created) > RECENT_MS);
  return {
    pastRemarks: lazy(async () =>
      (await read(() => true)).filter(({ user }) => user?.type !== 'Bot').map(toRemark),
    ),
    precedents: lazy(async () => {
      // From a terminal, our own replies are the workflow's.
      const ours = [await whoAmI(github), ACTIONS_BOT];
      const comments = await read(isWorthMore);
      return comments.filter(({ user }) => ours.includes(user?.login ?? '')).flatMap(precedentIn);
    }),
  };
}

function precedentIn(comment: ReviewComment): Precedent | [] {
  const markers = Markers.of(comment.body);
  const { about, events = [] } = (markers && readAnswerTag(comment, markers)) ?? {};
  const [dismissal] = ofKind(events, 'dismissed');
  if (!about || !dismissal) return [];
  const { path, title, description } = about;
  return { path, title, description, by: dismissal.by, reason: dismissal.reason, url: comment.html_url };
}
