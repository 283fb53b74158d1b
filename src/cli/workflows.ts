import { parseDocument } from 'yaml';
import { z } from 'zod';
import type { Folder } from '../project/folder.js';

const texts = z.record(z.string(), z.string()).catch({});
const optional = z.string().optional().catch(undefined);
const permissions = z.union([z.string(), z.record(z.string(), z.string())]).optional();
const defaults = z.object({ run: texts }).catch({ run: {} });

const stepSchema = z.object({
  name: optional,
  if: optional,
  uses: optional,
  with: texts,
  run: optional,
  shell: optional,
  'working-directory': optional,
  env: texts,
});
const jobSchema = z.object({
  permissions,
  'runs-on': z.unknown().optional(),
  container: z.unknown().optional(),
  strategy: z.object({ matrix: z.record(z.string(), z.unknown()) }).catch({ matrix: {} }),
  services: z.record(z.string(), z.looseObject({ ports: z.array(z.string()).catch([]) })).catch({}),
  env: texts,
  defaults,
  steps: z.array(stepSchema).catch([]),
});
const workflowSchema = z.object({
  on: z.unknown().optional(),
  permissions,
  env: texts,
  defaults,
  jobs: z.record(z.string(), jobSchema),
});

export type Step = z.infer<typeof stepSchema>;

/** A job, with what it inherits from its workflow. */
export interface WorkflowJob extends z.infer<typeof jobSchema> {
  readonly file: string;
  readonly id: string;
  readonly on: unknown;
}

/** The jobs of every workflow that can be read. All values are text, so that Python 3.10 does not become 3.1. */
export function workflowJobs(root: Folder): WorkflowJob[] {
  return root.search(/^\.github\/workflows\/[^/]+\.ya?ml$/).flatMap((path) => {
    const document = parseDocument(root.text(path), { schema: 'failsafe' });
    const workflow =
      document.errors.length === 0 ? workflowSchema.safeParse(document.toJS()).data : undefined;
    return Object.entries(workflow?.jobs ?? {}).map(([id, job]) => ({
      ...job,
      id,
      file: path.slice(path.lastIndexOf('/') + 1),
      on: workflow?.on,
      permissions: job.permissions ?? workflow?.permissions,
      env: { ...workflow?.env, ...job.env },
      defaults: { run: { ...workflow?.defaults.run, ...job.defaults.run } },
    }));
  });
}

export const isOurStep = ({ uses = '' }: Step): boolean => uses.includes('/pr-debate@');
