// The fake GitHub's replies in threads, and its pull requests before number 7.
import { Refused } from './github-rules.js';
import type { GitHubServer } from './github-server.js';

const API = 'https://api.github.invalid/repos/org/repo';

export class People {
  readonly earlierPulls: any[] = [];
  readonly earlierComments: any[] = [];

  constructor(private readonly server: GitHubServer) {}

  /** The first comment of the thread that has this text. */
  thread(text: string) {
    return this.server.reviewComments.find(({ body, in_reply_to_id: to }) => !to && body.includes(text));
  }

  reply(user: object, thread: number, body: string) {
    const first = this.server.reviewComments.find(({ id }) => id === thread);
    if (!first) throw new Refused(404, 'Not Found');
    if (first.in_reply_to_id) throw new Refused(422, 'Replies to replies are not supported');
    this.server.addReviewComment(user, { path: first.path, line: first.line, in_reply_to_id: thread, body });
    return this.server.reviewComments.at(-1);
  }

  /** What we have said in a thread, without the hidden line. */
  answersIn({ id }: { id: number }): string[] {
    return this.server.reviewComments
      .filter(({ in_reply_to_id: to, user }) => to === id && user.type === 'Bot')
      .map(({ body }) => body.replace(/^<!--.*-->\s*/, ''));
  }

  /** Files all that is on number 7 under an earlier, merged pull request, and leaves 7 as new. */
  merge(number: number) {
    const { comments, reviewComments, pastComments, statuses } = this.server;
    const now = new Date().toISOString();
    this.earlierPulls.unshift({ number, state: 'closed', merged_at: now, updated_at: now });
    this.earlierComments.push(
      ...comments.splice(0).map((c) => ({ ...c, issue_url: `${API}/issues/${number}` })),
    );
    const filed = reviewComments.splice(0).map((c) => ({ ...c, pull_request_url: `${API}/pulls/${number}` }));
    pastComments.unshift(...filed.reverse());
    statuses.length = 0;
  }

  handlers(params: any, url: URL, body: any, bot: object): Record<string, () => unknown> {
    const { server } = this;
    return {
      'pulls/create-reply-for-review-comment': () => this.reply(bot, Number(params.comment_id), body.body),
      'reactions/create-for-pull-request-review-comment': () => ({
        id: server.reactions.push({ ...body, commentId: Number(params.comment_id) }),
      }),
      'issues/list-comments-for-repo': () => [
        ...this.earlierComments,
        ...server.comments.map((comment) => ({ ...comment, issue_url: `${API}/issues/7` })),
      ],
      ...(url.searchParams.get('state') === 'all' && {
        'pulls/list': () => [server.describePull(), ...this.earlierPulls],
      }),
    };
  }
}
