// The scripts of package.json and composer.json and the targets of a Makefile, and what they start.
import { z } from 'zod';
import { parseJson } from '../system/json.js';
import { memoize } from '../system/memo.js';
import type { Folder } from './folder.js';

/** A script or a target, and the commands in it. */
type Script = readonly [name: string, commands: string];

/** One simple command of a shell line. */
export interface Call {
  readonly text: string;
  /** Its words, less those that make no difference to what is tested. Empty if it only starts other scripts. */
  readonly work: string;
}

export const MAKEFILES = ['GNUmakefile', 'makefile', 'Makefile'];

/** What people call a script or a target that checks format, style or types. */
export const CHECK_NAME =
  /(^|[:_-])(check|\w*lint|type-?check|tsc|mypy|(format|fmt|style|cs)[:_-]verify)($|[:_-])/;
/** Scripts that never end, that change something, or that reach a real system. */
export const NOT_A_CHECK =
  /(^|[:_-])(watch|debug|dev|ui|open|serve|fix|write|update|staged|setup|seed|reset|clean|live|staging|prod\w*|release|publish|deploy|upload|push|pypi)($|[:_-])/;
const STARTS_SCRIPTS = /^\s*@|\b(p?npm|yarn|bun|composer|run-[sp]|concurrently)\b/;
const NO_DIFFERENCE =
  /^(|p?np[mx]|yarn|bun|composer|make|run(-[sp]|-script)?|npm-run-all|uv|poetry|bundle|exec|\S*python[\d.]*|\$\(PYTHON\)|\.\/\.\.\.|-(-|[mxsB]|[vq]+|ra)|--(verbose|quiet|silent|ci|cov\S*|nocapture|workspace|no-daemon|no-restore))$/;
const STARTED =
  /^[\s@-]*(?:\w+=\S* +)*(?:(?:(?:ba|z)?sh|node|tsx|python3?|ruby|perl|php|source|\.) +)?["']?(?:\.\/)?([\w./-]+)/;
const NAMED_AS_A_TEST = /[._](test|spec)\.\w+$|(^|\/)test_\w+\.py$/;

const globs = z.array(z.string());
export const packageList = z.object({ packages: globs }).transform(({ packages }) => packages);
const manifestSchema = z.object({
  name: z.string().optional().catch(undefined),
  packageManager: z.string().catch(''),
  workspaces: z.union([globs, packageList]).catch([]),
  scripts: z.record(z.string(), z.unknown()).catch({}),
});

/** The text of a package.json or a composer.json. One that is broken counts as empty. */
export const readManifest = memoize(
  (text: string) => manifestSchema.safeParse(parseJson(text)).data ?? manifestSchema.parse({}),
);

/** Composer allows a list of commands in a script. */
export const scriptsIn = (manifest: string): Script[] =>
  Object.entries(readManifest(manifest).scripts).map(([name, body]) => [name, [body].flat().join('\n')]);

/** A target's prerequisites become calls of make. */
export function targetsIn(folder: Folder): Script[] {
  const makefile = folder.text(folder.find(...MAKEFILES) ?? 'Makefile');
  const rules = makefile.replaceAll('\r', '').matchAll(/^(\w[\w -]*?) *:(?!:?=)(.*)((?:\n\t.*)*)/gm);
  return [...rules].flatMap(([, names = '', needs = '', recipe = '']) => {
    const calls = (needs.replace(/#.*/, '').match(/[\w-]+/g) ?? []).map((need) => `make ${need}`);
    const body = calls.join('\n') + recipe.replace(/\$[({]MAKE[)}]/g, 'make');
    return names.split(/ +/).map((name): Script => [name, body]);
  });
}

/** False for the placeholder that `npm init` writes, and its like. */
export function hasTestScript(manifest: string): boolean {
  const placeholder = /no test specified|^\s*(echo [^&;|]*|true|exit \d)?\s*$/;
  return scriptsIn(manifest).some(([name, body]) => name === 'test' && !placeholder.test(body));
}

/** The names of the scripts that check something, or that run further tests. */
export function checksAmong(scripts: readonly Script[]): string[] {
  const isCheck = ([name, body]: Script): boolean =>
    CHECK_NAME.test(name) ||
    /^tests?[:_-]/.test(name) ||
    (/^(format|fmt|prettier)$/.test(name) && / (--check|-c|--list-different)\b/.test(body));
  const isHarmless = ([name, body]: Script): boolean =>
    /^(?!pre(?!ttier)|post)[\w:-]+$/.test(name) && !NOT_A_CHECK.test(name) && !/--watch\w*( |$)/.test(body);
  return scripts.filter((script) => isCheck(script) && isHarmless(script)).map(([name]) => name);
}

/** The calls in a command, and those in the folder's scripts that it runs, through any chain. */
export function callsIn(command: string, folder: Folder): Call[] {
  const scripts = ['package.json', 'composer.json'].flatMap((name) => scriptsIn(folder.text(name)));
  const calls: Call[] = [];
  const bodies = new Set([command]);
  // A Set's iteration visits what is added on the way.
  for (const body of bodies) {
    for (const text of body.split(/[\n;&|]+/).filter((each) => !/^\s*(cd |@?echo |$)/.test(each))) {
      const known = /\bmake\b/.test(text) ? targetsIn(folder) : STARTS_SCRIPTS.test(text) ? scripts : [];
      const work = text.split(/[\s"'@]+/).filter((word) => {
        const named = known.filter(([name]) => names(word, name));
        for (const [, commands] of named) bodies.add(commands);
        return named.length === 0 && !NO_DIFFERENCE.test(word);
      });
      calls.push({ text: text.replace(/^[\s@]+/, '').trim(), work: work.join(' ') });
    }
  }
  return calls;
}

/** A script's `pre` and `post` scripts run with it, and `run-s test:*` runs several. */
function names(word: string, script: string): boolean {
  if (word.endsWith(':*')) return script.startsWith(word.slice(0, -1));
  return word === script || word === script.replace(/^(pre|post)/, '');
}

/** Whether a call starts this file as a program. One that it compiles or tests does not count. */
export function starts({ text }: Call, path: string): boolean {
  const program = STARTED.exec(text)?.[1];
  return program !== undefined && !NAMED_AS_A_TEST.test(program) && `/${path}`.endsWith(`/${program}`);
}
