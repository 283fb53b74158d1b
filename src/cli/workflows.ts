import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseDocument } from 'yaml';
import { z } from 'zod';

const permissions = z.union([z.string(), z.record(z.string(), z.string())]).optional();
const stepSchema = z.object({
  uses: z.string().default(''),
  run: z.coerce.string().default(''),
  with: z.record(z.string(), z.coerce.string()).catch({}),
});
const jobSchema = z.object({
  permissions,
  'runs-on': z.unknown().optional(),
  container: z.unknown().optional(),
  steps: z.array(stepSchema).default([]),
});
const workflowSchema = z.object({ permissions, jobs: z.record(z.string(), jobSchema) });

export type Step = z.infer<typeof stepSchema>;

/** A job that uses the action. */
export interface ReviewJob {
  readonly file: string;
  readonly inputs: Step['with'];
  readonly before: readonly Step[];
  readonly after: readonly Step[];
  /** It runs straight on one of GitHub's images, so what it has installed is known. */
  readonly isHosted: boolean;
  readonly mayWrite: (scope: string) => boolean;
}

export async function findReviewJobs(root: string): Promise<ReviewJob[]> {
  const folder = join(root, '.github/workflows');
  const files = (await readdir(folder).catch(() => [])).filter((name) => /\.ya?ml$/.test(name));
  const found = files.map(async (file) => jobsIn(file, await readFile(join(folder, file), 'utf8')));
  return (await Promise.all(found)).flat();
}

function jobsIn(file: string, text: string): ReviewJob[] {
  const workflow = workflowSchema.safeParse(parseDocument(text).toJS()).data;
  return Object.values(workflow?.jobs ?? {}).flatMap(({ steps, container, 'runs-on': runner, ...job }) => {
    const index = steps.findIndex(({ uses }) => uses.includes('/pr-debate@'));
    const ours = steps[index];
    if (!ours) return [];
    const granted = job.permissions ?? workflow?.permissions;
    return {
      file,
      inputs: ours.with,
      before: steps.slice(0, index),
      after: steps.slice(index + 1),
      isHosted: container === undefined && typeof runner === 'string' && /^(ubuntu|macos)-/.test(runner),
      mayWrite: (scope) =>
        granted === 'write-all' || (typeof granted === 'object' && granted[scope] === 'write'),
    };
  });
}
