import * as fs from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { stepsTo } from './files.js';

/** The limit in Linux. */
const MOST_LINKS = 40;

/** Whether the path is the folder, or lies in it. */
export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.replace(/\/?$/, '/'));
}

/** The paths that lie in none of the others. */
export function outermost(paths: readonly string[]): string[] {
  const all = new Set(paths);
  return [...all].filter((path) => !stepsTo(path).some((above) => above !== path && all.has(above)));
}

/** For what may be missing, or closed to us. */
export function unlessThrown<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

/** Does not follow a final link. */
export function entryAt(path: string): fs.Stats | undefined {
  return unlessThrown(() => fs.lstatSync(path, { throwIfNoEntry: false }));
}

/** Any bytes as text, for searching and comparing. */
export const textOf = (file: string): string | undefined =>
  unlessThrown(() => fs.readFileSync(file, 'latin1'));

export function childrenOf(folder: string): string[] {
  return unlessThrown(() => fs.readdirSync(folder).map((name) => `${folder}/${name}`)) ?? [];
}

/** Makes hard links. A file that is missing, or whose place is taken, is passed over. */
export function linkFiles(paths: readonly string[], from: string, to: string): void {
  const folders = new Set(['.', ...paths.map(dirname)]);
  for (const folder of folders) fs.mkdirSync(join(to, folder), { recursive: true });
  for (const path of paths) unlessThrown(fs.linkSync.bind(null, `${from}/${path}`, `${to}/${path}`));
}

/** Like realpath, but also gives the links on the way, which a copy needs in order to lead to the same place. */
export function follow(path: string): { real: string; links: [path: string, target: string][] } | undefined {
  const links: [string, string][] = [];
  const names = resolve(path).split('/');
  let real = '/';
  while (names.length > 0) {
    real = join(real, names.shift() ?? '');
    const entry = entryAt(real);
    if (!entry || links.length > MOST_LINKS) return undefined;
    if (!entry.isSymbolicLink()) continue;
    const target = fs.readlinkSync(real);
    links.push([real, target]);
    names.unshift(...target.split('/'));
    real = target.startsWith('/') ? '/' : dirname(real);
  }
  return { real, links };
}

export const realPaths = (all: readonly string[]): string[] =>
  all.flatMap((path) => follow(path)?.real ?? []);

/** The home in the user's account, which Java uses whatever HOME says. In a container there may be no account. */
export const accountHome = (): string | undefined => unlessThrown(() => userInfo().homedir);

/** Folders that a run is never shown as a whole. */
export function privateFolders(): string[] {
  const { HOME, RUNNER_TEMP = tmpdir() } = process.env;
  const homes = [HOME, accountHome()].filter((home) => home !== undefined);
  const runner = stepsTo(RUNNER_TEMP).filter((folder) => fs.existsSync(`${folder}/.runner`));
  return realPaths([...homes, RUNNER_TEMP, ...runner, tmpdir(), '/tmp', '/run', '/var/tmp']);
}
