import { join, posix } from 'node:path';
import { stepsTo } from '../system/files.js';
import type { IgnoredFolder } from './installed.js';
import { entryAt, isWithin } from './paths.js';

export interface AddedFile {
  readonly path: string;
  readonly content: string;
}

const LONGEST_NAME = 255;
const LONGEST_PATH = 1024;

/** Gives the files with plain paths, or throws for one that would not be a new file of the tree. */
export function checkAdded(files: readonly AddedFile[], tree: string, ignored: IgnoredFolder[]): AddedFile[] {
  const onDisk = (path: string): string => {
    const folder = ignored.find((candidate) => isWithin(path, candidate.path));
    return folder ? join(folder.source, path.slice(folder.path.length)) : join(tree, path);
  };
  const added = files.map(({ path, content }) => ({ path: posix.normalize(path), content }));
  for (const file of added) {
    const clash = added.find((other) => other !== file && isWithin(other.path, file.path));
    const problem =
      problemWithName(file.path) ??
      problemWithPlace(file.path, (path) => join(tree, path)) ??
      problemWithPlace(file.path, onDisk) ??
      (clash && `${clash.path} is added too. Give each file a path of its own.`);
    if (problem) throw new Error(`${JSON.stringify(file.path)} cannot be added: ${problem}`);
  }
  return added;
}

function problemWithName(path: string): string | undefined {
  const names = path.split('/');
  if (posix.isAbsolute(path) || names[0] === '..') {
    return 'it is outside the repository. Give a path from the root of the repository.';
  }
  if (names.includes('.git')) return '.git is for git alone. Choose another path.';
  const isShort =
    Buffer.byteLength(path) <= LONGEST_PATH && names.every((name) => Buffer.byteLength(name) <= LONGEST_NAME);
  if (isShort && !/^\.$|\/$|\p{Cc}/u.test(path)) return undefined;
  return 'it is not the name of a file. Give a short path such as test/repro.js.';
}

function problemWithPlace(path: string, locate: (path: string) => string): string | undefined {
  for (const step of stepsTo(path)) {
    const entry = entryAt(locate(step));
    if (!entry) return undefined;
    if (step === path) return 'it exists already, and existing files cannot be replaced. Choose a new name.';
    if (entry.isSymbolicLink()) return `${step} is a symbolic link. Give the path of the real folder.`;
    if (!entry.isDirectory()) return `${step} is a file, and not a folder. Choose another path.`;
  }
  return undefined;
}
