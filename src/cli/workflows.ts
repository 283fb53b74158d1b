import { parseDocument } from 'yaml';
import { z } from 'zod';
import type { Folder } from '../project/folder.js';

const texts = z.record(z.string(), z.string()).catch({});
const optional = z.string().optional().catch(undefined);
/** A bare port is published on the same port of the machine. */
const port = z.string().transform((text) => text.replace(/^(\d+)(\/tcp)?$/, '$1:$1'));
/** What a workflow may set for all its jobs. */
const inherited = z.object({
  permissions: z.union([z.string(), texts]).optional(),
  env: texts,
  defaults: z.object({ run: texts }).catch({ run: {} }),
});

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
const jobSchema = inherited.extend({
  'runs-on': z.string().catch(''),
  container: z.unknown().optional(),
  strategy: z.object({ matrix: z.record(z.string(), z.unknown()) }).catch({ matrix: {} }),
  services: z.record(z.string(), z.looseObject({ ports: z.array(port).catch([]) })).catch({}),
  steps: z.array(stepSchema).catch([]),
});
const workflowSchema = inherited.extend({ on: z.json().catch(''), jobs: z.record(z.string(), jobSchema) });

export type Values = Readonly<z.infer<typeof texts>>;
export type Step = z.infer<typeof stepSchema>;
/** A job, with what it inherits from its workflow. `on` is the workflow's events, as JSON. */
export type WorkflowJob = z.infer<typeof jobSchema> & Readonly<Record<'file' | 'id' | 'on', string>>;

/** The jobs of every workflow that can be read. All values are text, so that Python 3.10 does not become 3.1. */
export function workflowJobs(root: Folder): WorkflowJob[] {
  return root.search(/^\.github\/workflows\/[^/]+\.ya?ml$/).flatMap((path) => {
    const document = parseDocument(root.text(path), { schema: 'failsafe' });
    const workflow = document.errors.length === 0 && workflowSchema.safeParse(document.toJS()).data;
    if (!workflow) return [];
    return Object.entries(workflow.jobs).map(([id, job]) => ({
      ...job,
      id,
      file: path.slice(path.lastIndexOf('/') + 1),
      on: JSON.stringify(workflow.on),
      permissions: job.permissions ?? workflow.permissions,
      env: { ...workflow.env, ...job.env },
      steps: job.steps.map((step) =>
        step.run ? { ...workflow.defaults.run, ...job.defaults.run, ...step } : step,
      ),
    }));
  });
}

export const isOurStep = ({ uses = '' }: Step): boolean => uses.includes('/pr-debate@');
