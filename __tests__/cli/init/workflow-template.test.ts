// Which events start the job, and which of them share a concurrency group.
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';

const job = parse(
  readFileSync(new URL('../../../docs/workflows/required-check.yml', import.meta.url), 'utf8'),
).jobs.review;

/** These expressions are also JavaScript, once a missing field is allowed for. */
const evaluate = (expression: string, event: object) =>
  runInNewContext(expression.replace(/(?<=\w)\.(?=\w)/g, '?.'), {
    github: { event, repository: 'org/repo', run_id: 'own' },
    contains: (within: string | string[] | undefined, item: string) => within?.includes(item) ?? false,
    fromJSON: JSON.parse,
  });

const pull = (name = 'org/repo') => ({ pull_request: { number: 7, head: { repo: { full_name: name } } } });
const comment = (body: string, rest = {}) => ({
  body,
  user: { type: 'User' },
  author_association: 'MEMBER',
  ...rest,
});
const inConversation = (body: string, rest = {}) => ({
  issue: { number: 7, pull_request: {} },
  comment: comment(body, rest),
});
const inThread = (body: string, rest = {}) => ({
  ...pull(),
  comment: comment(body, { in_reply_to_id: 1, ...rest }),
});

test.each([
  ['a push', pull(), 7],
  ['the merge queue', {}, 'own'],
  ['a reply', inThread('It is the header row.'), 'own'],
  ['a dismissal', inConversation('Hm.\n/pr-debate dismiss BUG-001 meant'), 'own'],
  ['a fix from a thread', inThread('/pr-debate fix'), 7],
  [
    "a private member's review",
    inConversation('/pr-debate review', { author_association: 'CONTRIBUTOR' }),
    7,
  ],
  ["a stranger's review", inConversation('/pr-debate review', { author_association: 'NONE' }), 'own'],
  ['other talk', inConversation('Looks fine.'), 'no job'],
  ['a new thread', inThread('Rename this.', { in_reply_to_id: undefined }), 'no job'],
  ["a bot's reply", inThread('/pr-debate fix', { user: { type: 'Bot' } }), 'no job'],
  ["a reply in a fork's thread", { ...inThread('It is meant.'), ...pull('stranger/repo') }, 'no job'],
])('the group of %s', (_, event, group) => {
  const name = /\{\{([^]*)\}\}/.exec(job.concurrency.group)![1]!;
  expect(evaluate(job.if, event) ? evaluate(name, event) : 'no job').toBe(group);
});
