import { lstatSync, readlinkSync, type Stats } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

export interface Link {
  readonly path: string;
  readonly target: string;
}

const MOST_LINKS = 40;

/** Whether the path is the folder, or lies in it. */
export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.replace(/\/?$/, '/'));
}

/** Does not follow a final link. Undefined where there is nothing, or we may not look. */
export function entryAt(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Like realpath, but also gives the links on the way, which a copy needs in order to lead to the same place. */
export function follow(path: string): { real: string; links: Link[] } | undefined {
  const links: Link[] = [];
  let names = resolve(path).split('/');
  let real = '/';
  while (names.length > 0) {
    real = join(real, names.shift() ?? '');
    const entry = entryAt(real);
    if (!entry || links.length > MOST_LINKS) return undefined;
    if (entry.isSymbolicLink()) {
      const target = readlinkSync(real);
      links.push({ path: real, target });
      names = [...target.split('/'), ...names];
      real = target.startsWith('/') ? '/' : dirname(real);
    }
  }
  return { real, links };
}
