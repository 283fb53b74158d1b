// The `${{ … }}` in a job of the repository's own CI, which mean something else in our workflow.
import { z } from 'zod';
import { mapStrings } from '../../system/json.js';
import type { WorkflowJob } from '../workflows.js';

const EXPRESSION = /\$\{\{\s*(.*?)\s*\}\}/g;
/** These have the same value in any workflow, and are no secret. */
const PORTABLE = /^(env\.\w+|vars\.\w+|runner\.(os|temp)|github\.workspace)$/;
const ON_LINUX =
  /^\s*$|(==|With\(.*,|contains\(.*,) *'(linux|ubuntu)|!= *'(windows|macos)|cache-hit *!=|^\s*(success|always)\(\)/i;
const objects = z.array(z.record(z.string(), z.unknown())).catch([]);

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

export function isPortable(value: unknown): boolean {
  return [...JSON.stringify(value).matchAll(EXPRESSION)].every(([, inner = '']) => PORTABLE.test(inner));
}

/** Whether a step's `if` holds on Linux with an empty cache. Any other condition is taken not to. */
export function holdsOnLinux(condition = ''): boolean {
  const parts = condition.replace(/\$\{\{|\}\}/g, '').split('&&');
  return parts.every((part) => ON_LINUX.test(part));
}
