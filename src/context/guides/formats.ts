// How each tool's rule files say where they apply.
import { parse } from 'yaml';
import { z } from 'zod';
import { globs as globList } from '../../settings/globs.js';
import { clip, oneLine } from '../../system/text.js';
import { noteOf, type Note } from '../note.js';
import type { Location } from './locations.js';

export interface Rule {
  readonly body: string;
  readonly globs?: readonly string[];
  readonly topic?: string;
}

const FRONT_MATTER = /^\s*---[ \t]*\r?\n((?:.*\r?\n)*?)---[ \t]*(?:\r?\n|$)/;

const coderabbitSchema = z
  .object({
    reviews: z.object({ path_instructions: z.array(z.unknown()).nullish() }).nullish(),
  })
  .nullable();
const entrySchema = z.object({ path: z.string(), instructions: z.string() });

/** The rules in a file, or the note on why it has none for us. */
export function rulesIn(name: string, text: string, format: Location['format']): Rule[] | Note {
  if (format === undefined) return [{ body: text }];
  if (format === 'coderabbit') return coderabbitRules(name, text);

  const [whole = '', header = ''] = FRONT_MATTER.exec(text) ?? [];
  const body = text.slice(whole.length);
  const field = (key: string): unknown => fieldOf(header, key);
  const stated = globList.safeParse(field('paths') ?? field('applyTo') ?? field('globs') ?? []);
  if (!stated.success) return noteOf(name, 'unreadable', 'its front matter does not hold a list of globs');
  const globs = stated.data;

  if (format === 'copilot' && JSON.stringify(field('excludeAgent') ?? '').includes('code-review')) {
    return noteOf(name, 'unused', 'its excludeAgent names code-review');
  }
  if (/^true$/i.test(String(field('alwaysApply')))) return [{ body }];
  if (globs.length > 0 || format === 'claude') return [{ body, globs }];
  if (format === 'copilot') return noteOf(name, 'unused', 'it has no applyTo');
  if (whole === '') return [{ body }];
  const topic = field('description');
  return typeof topic === 'string'
    ? [{ body, topic: clip(oneLine(topic), 300) }]
    : noteOf(name, 'unused', 'it has no globs, description or alwaysApply');
}

/** Each field is read alone, and as plain text if need be: Cursor writes `globs: *.ts`, which is not YAML. */
function fieldOf(header: string, key: string): unknown {
  const [, raw] = new RegExp(`^${key}[ \\t]*:(.*(?:\\r?\\n(?!\\w).*)*)`, 'im').exec(header) ?? [];
  if (raw === undefined) return undefined;
  const parsed = z.object({ value: z.union([z.string(), z.boolean(), z.array(z.string())]) });
  const value = parsed.safeParse(parseYaml(`value: ${raw}`)).data?.value;
  const plain = raw
    .trim()
    .replace(/^(null|~|#.*)$/, '')
    .replace(/^\[([^]*)\]$/, '$1');
  return (value ?? plain) === '' ? undefined : (value ?? plain);
}

function coderabbitRules(name: string, text: string): Rule[] | Note {
  const settings = coderabbitSchema.safeParse(parseYaml(text));
  if (!settings.success) {
    return noteOf(name, 'unreadable', 'it is not valid YAML with a list of path_instructions');
  }
  const rules = (settings.data?.reviews?.path_instructions ?? []).flatMap((given) => {
    const entry = entrySchema.safeParse(given).data;
    const globs = globList.safeParse(entry?.path).data;
    return entry && globs ? { body: entry.instructions, globs } : [];
  });
  return rules.length > 0 ? rules : noteOf(name, 'unused', 'it has no path_instructions');
}

function parseYaml(text: string): unknown {
  try {
    return parse(text, { logLevel: 'error', uniqueKeys: false });
  } catch {
    return undefined;
  }
}
