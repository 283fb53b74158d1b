import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import type { AddedFile } from '../added-files.js';
import type { HostView } from './host.js';
import { entryAt, isWithin } from '../paths.js';

/** A run's whole file system. All paths are absolute. */
export interface Layout extends Omit<HostView, 'folders'> {
  /** Folders to show, outer ones first. Of several sources, the first that has a file wins. */
  readonly overlays: readonly { readonly path: string; readonly sources: readonly string[] }[];
  readonly emptyFolders: readonly string[];
  readonly added: readonly AddedFile[];
}

const DEVICES = ['null', 'zero', 'full', 'random', 'urandom', 'tty'].map((name) => `/dev/${name}`);
const DEVICE_LINKS = { fd: '/proc/self/fd', stdin: 'fd/0', stdout: 'fd/1', stderr: 'fd/2', ptmx: 'pts/ptmx' };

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
    const lower = sources.map((source, layer) => {
      symlinkSync(source, join(plan, `lower${index}-${layer}`));
      return `lower${index}-${layer}`;
    });
    const layers = `lowerdir=${lower.join(':')},upperdir=upper${index},workdir=work${index}`;
    mount('overlay', path, 'overlay', `nodev,userxattr,${layers}`);
  }
  for (const path of [...layout.emptyFolders, '/proc', '/dev/pts', '/dev/shm']) makeFolder(placeOf(path));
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
  for (const { path, target } of layout.links) {
    if (isShown(path) || entryAt(placeOf(path))) continue;
    makeFolder(dirname(placeOf(path)));
    symlinkSync(target, placeOf(path));
  }
  writeFileSync(join(folder, 'fstab'), fstab.join(''));
}

function escaped(path: string): string {
  return path.replace(/[ \t\n\\]/g, (found) => `\\${found.charCodeAt(0).toString(8).padStart(3, '0')}`);
}
