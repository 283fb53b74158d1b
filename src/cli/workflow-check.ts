import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseDocument } from 'yaml';
import { z } from 'zod';
import { MODES, traitsOf } from '../settings/modes.js';

export type Diagnosis = readonly [level: 'ok' | 'note' | 'fail', text: string];

const permissions = z.union([z.string(), z.record(z.string(), z.string())]).optional();
const step = z.object({ uses: z.string().optional(), with: z.record(z.string(), z.unknown()).optional() });
const workflowSchema = z.object({
  permissions,
  jobs: z.record(z.string(), z.object({ permissions, steps: z.array(step).default([]) })),
});

/** Whether the jobs that use the action grant what it needs. */
export async function checkWorkflows(root: string): Promise<Diagnosis> {
  const folder = join(root, '.github/workflows');
  const names = (await readdir(folder).catch(() => [])).filter((name) => /\.ya?ml$/.test(name));
  const users: string[] = [];
  for (const name of names) {
    const workflow = workflowSchema.safeParse(
      parseDocument(await readFile(join(folder, name), 'utf8')).toJS(),
    ).data;
    for (const job of Object.values(workflow?.jobs ?? {})) {
      const ours = job.steps.find(({ uses }) => uses?.includes('/pr-debate@'));
      if (!ours) continue;
      const granted = job.permissions ?? workflow?.permissions;
      const mode = MODES.find((known) => known === ours.with?.mode);
      const onlyReads = (mode && !traitsOf({ mode }).reviews) || String(ours.with?.['dry-run']) === 'true';
      const missing = (onlyReads ? [] : ['pull-requests', 'statuses'])
        .filter(
          (scope) => granted !== 'write-all' && (typeof granted !== 'object' || granted[scope] !== 'write'),
        )
        .map((scope) => `\`${scope}: write\``);
      if (missing.length > 0) {
        return ['fail', `${name} lacks ${missing.join(' and ')}. Add it under permissions.`];
      }
      users.push(name);
    }
  }
  return users.length > 0
    ? ['ok', users.join(', ')]
    : ['note', 'no workflow uses pr-debate yet. Run pr-debate init.'];
}
