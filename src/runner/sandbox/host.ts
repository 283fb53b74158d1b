import { readFileSync, readlinkSync } from 'node:fs';
import { unique } from '../../system/lists.js';
import { loginsIn } from '../credentials.js';
import { childrenOf, entryAt, follow, isWithin, outermost, privateFolders, realPaths } from '../paths.js';

/** What a run sees of this machine, each at its own path. Everything else is absent. */
export interface HostView {
  readonly folders: readonly string[];
  readonly files: readonly string[];
  readonly links: readonly { path: string; target: string }[];
  /** Paths within the folders that appear as empty files. */
  readonly blanked: readonly string[];
}

const SYSTEM = ['/usr', '/etc', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/nix/store'];
const NEVER = ['/proc', '/sys', '/dev'];

/** `repository` is the checkout and its git folder, of which nothing is shown. */
export function viewOfHost(toolchains: readonly string[], repository: readonly string[]): HostView {
  const closed = realPaths([...repository, ...NEVER]);
  const hidden = [...closed, ...privateFolders()];
  const system = SYSTEM.flatMap((path) => follow(path) ?? []);
  // A toolchain may lie in a private folder, but one that holds a private folder would give it away.
  const tools = toolchains
    .flatMap((path) => follow(path) ?? [])
    .filter(({ real }) => !hidden.some((path) => isWithin(path, real)))
    .filter(({ real }) => !closed.some((path) => isWithin(real, path)));

  const obstacles = [...hidden, ...mountPoints()];
  // An overlay can neither leave out a part of its folder nor show a mount in it, so such a folder is split up.
  const split = (path: string): string[] => {
    const isWhole = !obstacles.some((other) => other !== path && isWithin(other, path));
    return isWhole
      ? [path]
      : childrenOf(path).flatMap((child) => (hidden.includes(child) ? [] : split(child)));
  };
  const shown = [...system, ...tools];
  const wanted = shown.map(({ real }) => real);
  const secret = [...unreadableToOthers('/etc', 3), ...wanted.flatMap(loginsIn)];
  const paths = outermost(outermost(wanted).flatMap(split)).filter(
    (path) => !secret.some((other) => isWithin(path, other)),
  );
  const folders = paths.filter((path) => entryAt(path)?.isDirectory());
  const links = shown.flatMap((found) => found.links);
  for (const path of paths) {
    if (entryAt(path)?.isSymbolicLink()) links.push({ path, target: readlinkSync(path) });
  }
  return {
    folders,
    files: paths.filter((path) => entryAt(path)?.isFile()),
    links: links.filter(({ path }) => !closed.some((folder) => isWithin(path, folder))),
    blanked: unique([...secret, ...folders.flatMap(loginsIn)]),
  };
}

/** When we are root, a run owns these files, so their permissions do not stop it. */
function unreadableToOthers(folder: string, depth: number): string[] {
  return childrenOf(folder).flatMap((path) => {
    const entry = entryAt(path);
    if (entry && (entry.mode & 0o004) === 0) return [path];
    return entry?.isDirectory() && depth > 1 ? unreadableToOthers(path, depth - 1) : [];
  });
}

function mountPoints(): string[] {
  const paths = readFileSync('/proc/self/mounts', 'utf8').match(/(?<=^\S+ )\S+/gm) ?? [];
  const unescaped = (_: string, code: string): string => String.fromCharCode(parseInt(code, 8));
  return paths.map((path) => path.replace(/\\([0-7]{3})/g, unescaped));
}
