import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { openLocal } from '../change/local.js';
import { UserError } from '../system/errors.js';

const WORKFLOW_PATH = '.github/workflows/pr-debate.yml';

/** The same text as docs/workflows/required-check.yml; a test keeps the two in step. */
const WORKFLOW = `name: Review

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
      # Install what your tests need here, so that fixes are tested.
      - uses: org/pr-debate@v1
        with:
          anthropic-api-key: \${{ secrets.ANTHROPIC_API_KEY }}
`;

export async function initCommand({ force }: { force?: boolean }): Promise<number> {
  const path = join((await openLocal(process.cwd())).dir, WORKFLOW_PATH);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, WORKFLOW, { flag: force ? 'w' : 'wx' }).catch((error: unknown) => {
    const exists = (error as NodeJS.ErrnoException).code === 'EEXIST';
    throw exists ? new UserError(`${WORKFLOW_PATH} exists already. Add --force to replace it.`) : error;
  });
  process.stdout.write(`Wrote ${WORKFLOW_PATH}. Next:
1. Add the repository secret ANTHROPIC_API_KEY.
2. Commit the workflow, and open a pull request.
3. Require the status "pr-debate" in the branch's rules.
`);
  return 0;
}
