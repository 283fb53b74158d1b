// How each tool's rule files say where they apply.
import { parse } from 'yaml';
import { z } from 'zod';
import type { Reach } from '../../prompts/context.js';
import { globs as globList } from '../../settings/values.js';
import { clip, oneLine } from '../../system/text.js';
import type { Note } from '../note.js';

export type Format = 'claude' | 'copilot' | 'cursor' | 'coderabbit';
type Rule = Pick<Reach, 'globs' | 'topic'> & { readonly body: string };
/** Why a file has no rule for us. */
type NoRule = Omit<Note, 'item'>;
const unused = (reason: string): NoRule => ({ status: 'unused', reason });
const unreadable = (reason: string): NoRule => ({ status: 'unreadable', reason });

const FRONT_MATTER = /^\s*---[ \t]*\r?\n((?:.*\r?\n)*?)---[ \t]*(?:\r?\n|$)/;

const reviews = z.object({ path_instructions: z.array(z.unknown()).nullish() }).nullish();
const coderabbitSchema = z.object({ reviews }).nullable();
const entrySchema = z.object({ path: globList, instructions: z.string() });

export function rulesIn(text: string, format: Format): Rule[] | NoRule {
  if (format === 'coderabbit') return coderabbitRules(text);

  const [whole = '', header = ''] = FRONT_MATTER.exec(text) ?? [];
  const body = text.slice(whole.length);
  const field = (key: string): unknown => fieldOf(header, key);
  const stated = globList.safeParse(field('paths') ?? field('applyTo') ?? field('globs') ?? []);
  if (!stated.success) return unreadable('its front matter does not hold a list of globs');
  const globs = stated.data;

  const excluded = format === 'copilot' ? JSON.stringify(field('excludeAgent') ?? '') : '';
  if (excluded.includes('code-review')) return unused('its excludeAgent names code-review');
  if (/^true$/i.test(String(field('alwaysApply')))) return [{ body }];
  if (globs.length > 0 || format === 'claude') return [{ body, globs }];
  if (format === 'copilot') return unused('it has no applyTo');
  if (whole === '') return [{ body }];
  const topic = field('description');
  if (typeof topic !== 'string') return unused('it has no globs, description or alwaysApply');
  return [{ body, topic: clip(oneLine(topic), 300) }];
}

/** Each field is read alone, and as plain text if need be: Cursor writes `globs: *.ts`, which is not YAML. */
function fieldOf(header: string, key: string): unknown {
  const [, raw] = new RegExp(`^${key}[ \\t]*:(.*(?:\\r?\\n(?!\\w).*)*)`, 'im').exec(header) ?? [];
  if (raw === undefined) return undefined;
  const parsed = z.object({ value: z.union([z.string(), z.boolean(), z.array(z.string())]) });
  const value = parsed.safeParse(parseYaml(`value: ${raw}`)).data?.value;
  const found = value ?? raw.trim().replace(/^(?:null|~|#.*|\[([^]*)\])$/, '$1');
  return found === '' ? undefined : found;
}

function coderabbitRules(text: string): Rule[] | NoRule {
  const settings = coderabbitSchema.safeParse(parseYaml(text));
  if (!settings.success) return unreadable('it is not valid YAML with a list of path_instructions');
  const rules = (settings.data?.reviews?.path_instructions ?? []).flatMap((given) => {
    const entry = entrySchema.safeParse(given).data;
    return entry ? { body: entry.instructions, globs: entry.path } : [];
  });
  return rules.length > 0 ? rules : unused('it has no path_instructions');
}

function parseYaml(text: string): unknown {
  try {
    return parse(text, { logLevel: 'error', uniqueKeys: false });
  } catch {
    return undefined;
  }
}
