import { parseDocument } from 'yaml';
import { z } from 'zod';
import type { Folder } from '../project/folder.js';
import { mapStrings } from '../system/json.js';

export const EXPRESSION = /\$\{\{\s*(.*?)\s*\}\}/g;

const objects = z.array(z.record(z.string(), z.unknown())).catch([]);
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

/** The job for one entry of its matrix, with each service on the port that it has in its container. */
export function withOneEntry(job: WorkflowJob): WorkflowJob {
  const { matrix } = job.strategy;
  const valueOf = (expression: string): unknown => {
    const port = /^job\.services\.[\w-]+\.ports\['?(\d+)'?\]$/.exec(expression)?.[1];
    const [context, key = '', field] = expression.split('.');
    if (context !== 'matrix') return port;
    const listed = matrix[key] ?? objects.parse(matrix.include).map((entry) => entry[key]);
    const values: unknown[] = Array.isArray(listed) ? listed : [];
    return field === undefined ? best(values) : objects.parse(values)[0]?.[field];
  };
  const fillIn = (whole: string, expression: string): string =>
    z.string().catch(whole).parse(valueOf(expression));
  return mapStrings(job, (text) => text.replace(EXPRESSION, fillIn));
}

/** Ubuntu or the stable release, or the latest numbered version, or else the first. */
function best(values: readonly unknown[]): string | undefined {
  const texts = values.filter((value) => typeof value === 'string');
  const versions = texts.filter((text) => /^v?\d[\d.x]*$/.test(text));
  versions.sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));
  return texts.find((text) => /^(ubuntu|stable$|lts)/.test(text)) ?? versions[0] ?? texts[0];
}
