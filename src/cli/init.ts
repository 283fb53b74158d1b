import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { openLocal } from '../change/local.js';
import { UserError } from '../system/errors.js';
import { workflowText } from './workflow-template.js';

const WORKFLOW_PATH = '.github/workflows/pr-debate.yml';

export async function initCommand({ force }: { force?: boolean }): Promise<number> {
  const path = join((await openLocal(process.cwd())).dir, WORKFLOW_PATH);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, workflowText(), { flag: force ? 'w' : 'wx' }).catch((error: unknown) => {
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
