// What a run sees of this machine, and the files and mounts that make it so.
import { mkdirSync, readFileSync, readlinkSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import {
  childrenOf,
  entryAt,
  follow,
  isWithin,
  outermost,
  privateFolders,
  realPaths,
} from '../../system/paths.js';
import type { AddedFile } from '../executor.js';
import { loginsIn } from '../installed.js';

/** A run's whole file system. All paths are absolute. Everything else is absent. */
export interface Layout {
  /** Folders to show, outer ones first. Of several sources, the first that has a file wins. */
  readonly overlays: readonly { readonly path: string; readonly sources: readonly string[] }[];
  readonly files: readonly string[];
  readonly links: readonly (readonly [path: string, target: string])[];
  /** Paths within the overlays that appear as empty files. */
  readonly blanked: readonly string[];
  readonly emptyFolders: readonly string[];
  readonly added: readonly AddedFile[];
}

const SYSTEM = ['/usr', '/etc', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/nix/store'];
const NEVER = ['/proc', '/sys', '/dev'];
const DEVICES = ['null', 'zero', 'full', 'random', 'urandom', 'tty'].map((name) => `/dev/${name}`);
const DEVICE_LINKS = { fd: '/proc/self/fd', stdin: 'fd/0', stdout: 'fd/1', stderr: 'fd/2', ptmx: 'pts/ptmx' };

/** `repository` is the checkout and its git folder, of which nothing is shown. */
export function hostLayout(toolchains: string[], repository: string[]): Layout {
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
    if (!obstacles.some((other) => other !== path && isWithin(other, path))) return [path];
    return childrenOf(path).flatMap((child) => (hidden.includes(child) ? [] : split(child)));
  };
  const shown = [...system, ...tools];
  const wanted = shown.map(({ real }) => real);
  const secret = [...unreadableToOthers('/etc', 3), ...wanted.flatMap(loginsIn)];
  const isSecret = (path: string): boolean => secret.some((other) => isWithin(path, other));
  const paths = outermost(outermost(wanted).flatMap(split)).filter((path) => !isSecret(path));
  const folders = paths.filter((path) => entryAt(path)?.isDirectory());
  const links = shown.flatMap((found) => found.links);
  for (const path of paths) if (entryAt(path)?.isSymbolicLink()) links.push([path, readlinkSync(path)]);
  return {
    overlays: folders.map((path) => ({ path, sources: [path] })),
    files: paths.filter((path) => entryAt(path)?.isFile()),
    links: links.filter(([path]) => !closed.some((folder) => isWithin(path, folder))),
    blanked: [...secret, ...folders.flatMap(loginsIn)],
    emptyFolders: ['/tmp', '/var/tmp', '/proc', '/dev/pts', '/dev/shm'],
    added: [],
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

/**
 * Writes `plan/`, which the set-up copies into a file system in memory at `live/`, and an `fstab` that completes
 * `live/root`. Folders are overlays and not bind mounts: writes then go to memory, and a socket in them is dead.
 */
export function writeLayout(folder: string, layout: Layout): void {
  const [plan, live] = [join(folder, 'plan'), join(folder, 'live')];
  const makeFolder = (path: string): void => void mkdirSync(path, { recursive: true });
  const fstab: string[] = [];
  const mount = (source: string, path: string, type: string, options: string): void => {
    fstab.push(`${escaped(source)} ${escaped(join(live, 'root', path))} ${type} nosuid,${options}\n`);
  };
  /** Where to put something so that it appears at the path: in the innermost overlay that holds it. */
  const placeOf = (path: string, overlays = layout.overlays): string => {
    const index = overlays.findLastIndex((overlay) => isWithin(path, overlay.path));
    const outer = overlays[index];
    return outer ? join(plan, `upper${index}`, relative(outer.path, path)) : join(plan, 'root', path);
  };
  const writeFile = (path: string, content = ''): void => {
    makeFolder(dirname(placeOf(path)));
    writeFileSync(placeOf(path), content);
  };

  for (const path of [live, plan]) makeFolder(path);
  for (const [index, { path, sources }] of layout.overlays.entries()) {
    makeFolder(placeOf(path, layout.overlays.slice(0, index)));
    for (const name of ['upper', 'work']) makeFolder(join(plan, `${name}${index}`));
    // Through links, because a comma or a colon in a path would end the option.
    const lower = sources.map((_, layer) => `lower${index}-${layer}`);
    for (const [layer, source] of sources.entries()) symlinkSync(source, `${plan}/lower${index}-${layer}`);
    const layers = `lowerdir=${lower.join(':')},upperdir=upper${index},workdir=work${index}`;
    mount('overlay', path, 'overlay', `nodev,userxattr,${layers}`);
  }
  for (const path of layout.emptyFolders) makeFolder(placeOf(path));
  for (const path of [...layout.files, ...DEVICES]) {
    writeFile(path);
    mount(path, path, 'none', `bind,ro,${DEVICES.includes(path) ? 'noexec' : 'nodev'}`);
  }
  // Read-only, because root could otherwise change the kernel's settings without any capability.
  mount('proc', '/proc', 'proc', 'ro,nodev,noexec');
  mount('devpts', '/dev/pts', 'devpts', 'noexec,newinstance,ptmxmode=0666');

  const isShown = (path: string): boolean => layout.overlays.some((overlay) => isWithin(path, overlay.path));
  for (const path of layout.blanked) if (isShown(path) && !entryAt(placeOf(path))) writeFile(path);
  for (const { path, content } of layout.added) writeFile(path, content);
  // Last, so that nothing above is written through a link to the real machine.
  for (const [name, target] of Object.entries(DEVICE_LINKS)) symlinkSync(target, placeOf(`/dev/${name}`));
  for (const [path, target] of layout.links) {
    if (isShown(path) || entryAt(placeOf(path))) continue;
    makeFolder(dirname(placeOf(path)));
    symlinkSync(target, placeOf(path));
  }
  writeFileSync(join(folder, 'fstab'), fstab.join(''));
}

function escaped(path: string): string {
  return path.replace(/[ \t\n\\]/g, (found) => `\\${found.charCodeAt(0).toString(8).padStart(3, '0')}`);
}
