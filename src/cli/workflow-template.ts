const NO_SETUP = ['# Install what your tests need here, so that fixes are tested.'];

const indented = (lines: readonly string[]): string => lines.map((line) => `      ${line}`).join('\n');

/**
 * The workflow that `init` writes. `setup` is the lines of the steps between the checkout and the review. Without
 * it, the text is that of docs/workflows/required-check.yml; a test keeps the two in step.
 */
export const workflowText = (setup: readonly string[] = NO_SETUP): string => `name: Review

on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited]
  issue_comment:
    types: [created]
  merge_group:

permissions: {}

jobs:
  review:
    if: >-
      github.event_name != 'issue_comment' ||
      (github.event.issue.pull_request && startsWith(github.event.comment.body, '/pr-debate'))
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # A push cancels the review of the one before. An outsider's comment gets a group of its own, so that it
    # cannot push a waiting job out of the queue.
    concurrency:
      group: >-
        pr-debate-\${{ github.event.pull_request.number ||
        (contains(fromJSON('["OWNER", "MEMBER", "COLLABORATOR"]'), github.event.comment.author_association) &&
        github.event.issue.number) || github.run_id }}
      cancel-in-progress: \${{ github.event.action == 'synchronize' }}
    permissions:
      contents: write # push fixes, resolve threads
      pull-requests: write # comment
      statuses: write # the required status
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
${indented(setup)}
      - uses: org/pr-debate@v1
        with:
          anthropic-api-key: \${{ secrets.ANTHROPIC_API_KEY }}
`;
