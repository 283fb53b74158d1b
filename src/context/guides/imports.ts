// `@path` in a rule file brings in another file of the same commit.
import { posix } from 'node:path';
import type { Git } from '../../change/git.js';
import { decodeText } from '../../system/encoding.js';
import { unique } from '../../system/lists.js';
import { withoutCode } from '../../system/markdown.js';
import { noteOf, type Note } from '../note.js';

export const MOST_IMPORTS = 200;
/** Claude Code stops at the same depth. */
const DEEPEST = 5;
const IMPORT = /(?<=^|[\s(*])@((?:\\ |[^\s#*()<>,;"'、。）])+)/gm;

/** One reading of a commit's rule files. */
export interface RuleReading {
  readonly git: Git;
  readonly commit: string;
  readonly notes: Note[];
  importsLeft: number;
}
export type RuleFile = readonly [name: string, text: string];

/** All that a file imports, nearest first. Each text comes once, so a cycle ends by itself. */
export async function importsOf(root: RuleFile, reading: RuleReading): Promise<RuleFile[]> {
  const queue = [{ file: root, depth: 0 }];
  for (const { file: importer, depth } of queue) {
    for (const file of await directImports(importer, reading)) {
      if (queue.some((known) => known.file[1] === file[1])) continue;
      if (depth < DEEPEST) queue.push({ file, depth: depth + 1 });
      else reading.notes.push(noteOf(file[0], 'cut', `left out, as imports end ${DEEPEST} files deep`));
    }
  }
  return queue.slice(1).map(({ file }) => file);
}

async function directImports([name, text]: RuleFile, reading: RuleReading): Promise<RuleFile[]> {
  const { git, commit, notes, importsLeft: left } = reading;
  const written = [...withoutCode(text).matchAll(IMPORT)].map(([, path = '']) => path.replaceAll('\\ ', ' '));
  const named = unique(written.map((path) => path.replace(/(?<=\w)[.:!?]+$/, '')));
  if (named.length > left) notes.push(noteOf(name, 'cut', `only ${MOST_IMPORTS} imports are followed`));
  const targets = named.slice(0, left);
  if (targets.length === 0) return [];

  // The blob of a link is the path that it leads to.
  const stored = await git.blob(`${commit}:${name}`);
  const real = stored && decodeText(stored) !== text ? posix.join(name, '..', stored.toString()) : name;
  // A path is relative to the importing file. People also write it from where a link leads, or from the root.
  const folders = [name, real, '.'].map((from) => posix.dirname(from));
  const choices = (target: string): string[] =>
    /^[~/]|^[a-z]:/i.test(target) ? [] : folders.map((folder) => posix.join(folder, target));
  const texts = await git.files(commit, unique(targets.flatMap(choices)));
  return targets.flatMap((target): RuleFile[] => {
    const path = choices(target).find((choice) => texts.has(choice)) ?? '';
    const imported = texts.get(path);
    // `@alice` and `@types/node` are not imports.
    if (imported === undefined && !/^(~|\.{0,2})\/|\.(mdc?|txt)$/i.test(target)) return [];
    reading.importsLeft--;
    if (imported !== undefined && !imported.includes('\0')) return [[path, imported]];
    notes.push(noteOf(target, 'unreadable', `${name} imports it, but the repository has no such text`));
    return [];
  });
}
