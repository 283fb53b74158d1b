import { stringify } from 'yaml';
import type { OwnCi } from './own-ci.js';

/** After a comment, the checkout is the default branch. The merge queue runs no tests. */
const WHEN =
  "github.event_name == 'issue_comment' || github.event.pull_request.head.repo.full_name == github.repository";
const NO_STEPS = '# Install what your tests need here, so that fixes are tested.';
const ABOUT_STEPS = `# What the tests need. These steps run the pull request's code, so give them no secret. They are skipped for
# a fork. If one fails, the review goes on, and its fixes are untested.`;

const indented = (spaces: number, text: string): string =>
  text.trimEnd().replace(/^(?=.)/gm, ' '.repeat(spaces));
const withoutEmpty = (values: object): object =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value && JSON.stringify(value) !== '{}'));
const yaml = (value: object): string => stringify(value, { lineWidth: 0, aliasDuplicateObjects: false });

/** Further lines for those of the values that are not empty. */
function optionalLines(spaces: number, values: object): string {
  return `\n${indented(spaces, yaml(withoutEmpty(values)))}`.replace(/^\s*\{\}$/, '');
}

function stepsOf(steps: readonly object[]): string {
  const guarded = steps.map((step) => ({ ...withoutEmpty(step), if: WHEN, 'continue-on-error': true }));
  return indented(6, steps.length > 0 ? `${ABOUT_STEPS}\n${yaml(guarded)}` : NO_STEPS);
}

/** The workflow that `init` writes. With nothing to set up, it is docs/workflows/required-check.yml. */
export const workflowText = (ci: OwnCi, steps: readonly object[]): string => `name: Review

on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited]
  issue_comment:
    types: [created]
  pull_request_review_comment:
    types: [created]
  merge_group:

permissions: {}

jobs:
  review:
    # Pushes, commands, and replies in a thread. A comment in a fork's thread would run with no key.
    if: >-
      !github.event.comment ||
      (github.event.comment.user.type != 'Bot' &&
      ((github.event.issue.pull_request && contains(github.event.comment.body, '/pr-debate')) ||
      (github.event.pull_request.head.repo.full_name == github.repository &&
      (github.event.comment.in_reply_to_id || contains(github.event.comment.body, '/pr-debate')))))
    runs-on: ${ci.runsOn}
    timeout-minutes: 60
    # Reviews take turns, and a push cancels the one before. GitHub drops a waiting job for the next, so replies,
    # the commands that need no review, and a stranger's comments each get a group of their own.
    concurrency:
      group: >-
        pr-debate-\${{ (!github.event.comment ||
        ((contains(github.event.comment.body, '/pr-debate review') ||
        contains(github.event.comment.body, '/pr-debate full') ||
        contains(github.event.comment.body, '/pr-debate fix')) &&
        (github.event.repository.private ||
        contains(fromJSON('["OWNER", "MEMBER", "COLLABORATOR", "CONTRIBUTOR"]'), github.event.comment.author_association)))) &&
        (github.event.pull_request.number || github.event.issue.number) || github.run_id }}
      cancel-in-progress: \${{ github.event.action == 'synchronize' }}
    permissions:
      contents: write # push fixes, resolve threads
      pull-requests: write # comment
      statuses: write # the required status
      issues: read # the issue that a pull request closes
      checks: read # failed checks
      actions: read # their logs${optionalLines(4, { services: ci.services, env: ci.env })}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false${optionalLines(10, ci.checkout)}
${stepsOf(steps)}
      - uses: org/pr-debate@v1
        with:
          anthropic-api-key: \${{ secrets.ANTHROPIC_API_KEY }}${optionalLines(8, { env: ci.testEnv })}
`;
