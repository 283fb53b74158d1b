// The scripts of package.json and composer.json and the targets of a Makefile, and what they start.
import { z } from 'zod';
import { parseJson } from '../system/json.js';

/** A script or a target, and the commands in it. */
export type Script = readonly [name: string, commands: string];

/** What people call a script or a target that checks format or style, and changes nothing. */
export const CHECK_NAME =
  /^(check|lint|(format|fmt|prettier|lint|style|cs)[:_-](check|verify)|check[:_-](format|formatting|fmt|lint|style|cs))$/;

const STARTED =
  /(?:^|[;&|])[\s@-]*(?:\w+=\S* +)*(?:(?:(?:ba|z)?sh|node|tsx|python3?|ruby|perl|php|source|\.) +)?["']?(?:\.\/)?([\w./-]+)/gm;
const NAMED_AS_A_TEST = /[._](test|spec)\.\w+$|(^|\/)test_\w+\.py$/;

const manifestSchema = z.object({ scripts: z.record(z.string(), z.unknown()) });

/** Composer allows a list of commands in a script. */
export function scriptsIn(manifest: string): Script[] {
  const { scripts = {} } = manifestSchema.safeParse(parseJson(manifest)).data ?? {};
  return Object.entries(scripts).map(([name, body]) => [name, [body].flat().join('\n')]);
}

/** False for the placeholder that `npm init` writes, and its like. */
export function hasTestScript(manifest: string): boolean {
  const placeholder = /no test specified|^\s*(echo [^&;|]*|true|exit \d)?\s*$/;
  return scriptsIn(manifest).some(([name, body]) => name === 'test' && !placeholder.test(body));
}

export function checkScripts(manifest: string): string[] {
  const isCheck = ([name, body]: Script): boolean =>
    CHECK_NAME.test(name) ||
    (/^(format|fmt|prettier)$/.test(name) && / (--check|-c|--list-different)\b/.test(body));
  return scriptsIn(manifest)
    .filter(isCheck)
    .map(([name]) => name);
}

/** A target's prerequisites become calls of make. */
export function targetsIn(makefile: string): Script[] {
  const rules = makefile.replaceAll('\r', '').matchAll(/^(\w[\w -]*?) *:(?!:?=)(.*)((?:\n\t.*)*)/gm);
  return [...rules].flatMap(([, names = '', needs = '', recipe = '']) => {
    const calls = (needs.replace(/#.*/, '').match(/[\w-]+/g) ?? []).map((need) => `make ${need}`);
    const body = calls.join('\n') + recipe.replace(/\$[({]MAKE[)}]/g, 'make');
    return names.split(/ +/).map((name): Script => [name, body]);
  });
}

/** The command, and the bodies of the scripts that it runs, through any chain. */
export function reachedBy(command: string, folder: { scripts: Script[]; targets: Script[] }): string[] {
  const reached = new Set([command]);
  // A Set's iteration visits what is added on the way.
  for (const text of reached) {
    for (const call of text.split(/[\n;&|]+/)) {
      const words = call.split(/[\s"'@]+/);
      for (const [name, body] of words.includes('make') ? folder.targets : folder.scripts) {
        if (words.includes(name) || words.includes(name.replace(/^(pre|post)/, ''))) reached.add(body);
      }
    }
  }
  return [...reached];
}

/** The programs that commands start; not the files that they compile or test. */
export function programsIn(commands: readonly string[]): string[] {
  const programs = [...commands.join('\n').matchAll(STARTED)].flatMap(([, program]) => program ?? []);
  return programs.filter((program) => !NAMED_AS_A_TEST.test(program));
}
