import { posix } from 'node:path';
import { unique } from '../../system/lists.js';
import { withoutCode } from '../../system/markdown.js';
import { noteOf, type Note } from '../note.js';
import type { RuleFile, RuleTree } from './tree.js';

/** Claude Code stops at the same depth. */
const MOST = { depth: 5, imports: 200 };
const IMPORT = /(?<=^|[\s(*])@((?:\\ |[^\s#*()<>,;"'、。）])+)/gm;

/** Follows `@path` from file to file, within one commit. */
export class Imports {
  readonly notes: Note[] = [];
  private left = MOST.imports;

  constructor(private readonly tree: RuleTree) {}

  /** All that a file imports, nearest first. Each file comes once, so a cycle ends by itself. */
  async of(root: RuleFile): Promise<RuleFile[]> {
    const found = new Map([[root.id, root]]);
    let level = [root];
    for (let depth = 1; level.length > 0; depth++) {
      const next: RuleFile[] = [];
      for (const importer of level) {
        for (const file of await this.direct(importer)) {
          if (found.has(file.id)) continue;
          if (depth > MOST.depth) {
            this.notes.push(noteOf(file.name, 'cut', `left out, as imports end ${MOST.depth} files deep`));
            continue;
          }
          found.set(file.id, file);
          next.push(file);
        }
      }
      level = next;
    }
    return [...found.values()].slice(1);
  }

  private async direct({ name, text }: RuleFile): Promise<RuleFile[]> {
    const named = unique(
      [...withoutCode(text).matchAll(IMPORT)].map(([, path = '']) =>
        path.replaceAll('\\ ', ' ').replace(/(?<=\w)[.:!?]+$/, ''),
      ),
    );
    const targets = named.slice(0, this.left);
    if (targets.length < named.length) {
      this.notes.push(noteOf(name, 'cut', `only the first ${MOST.imports} imports are followed`));
    }
    if (targets.length === 0) return [];

    // A path is relative to the importing file. People also write it from the root, or from where a link leads.
    const folders = [name, await this.tree.target(name), '.'].map((path) => posix.dirname(path));
    const choices = (target: string): string[] =>
      /^[~/]|^[a-z]:/i.test(target) ? [] : folders.map((folder) => posix.join(folder, target));
    const files = await this.tree.files(targets.flatMap(choices));
    return targets.flatMap((target) => {
      const file = choices(target).flatMap((path) => files.get(path) ?? [])[0];
      // `@alice` and `@types/node` are not imports.
      const isMeant = file !== undefined || /^(~|\.{0,2})\/|\.(mdc?|txt)$/i.test(target);
      if (isMeant) this.left--;
      if (file && !file.text.includes('\0')) return file;
      const reason = `${name} imports it, but it is not a text file in the repository`;
      if (isMeant) this.notes.push(noteOf(target, 'unreadable', reason));
      return [];
    });
  }
}
