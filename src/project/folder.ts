import { existsSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { foldersAbove } from '../change/kinds.js';
import { groupBy } from '../system/lists.js';
import { memoize } from '../system/memo.js';
import { shellWord } from '../system/text.js';

/** A repository's files, at a commit or in the working tree. */
export interface Tree {
  readonly paths: readonly string[];
  readonly text: (path: string) => string;
  /** The folder on disk, in which the dependencies are installed. */
  readonly checkout: string;
}

export interface Command {
  /** For a shell at the root of the repository. */
  readonly line: string;
  /** The file or setting that it follows from. */
  readonly source: string;
  /** Tests are `declared` by a script of the package, `guessed` from file names, or else the ecosystem's usual ones. */
  readonly basis?: 'declared' | 'guessed';
}

/** What a command runs, once it is in its folder. */
export const withoutCd = ({ line }: Command): string => line.split(' && ').at(-1) ?? line;

export const folderOf = (file: string): string => file.slice(0, file.lastIndexOf('/') + 1);

/** One folder of a tree. Names are relative to it. */
export class Folder {
  private constructor(
    /** `a/b/`, or empty for the root. */
    readonly path: string,
    readonly names: readonly string[],
    private readonly tree: Tree,
    private readonly folderAt: (path: string) => Folder,
  ) {}

  /** One path always gives the same object, so folders can be compared. */
  static rootOf(tree: Tree): Folder {
    const files = groupBy(tree.paths, folderOf);
    const folderAt: (path: string) => Folder = memoize((path: string) => {
      const names = (files.get(path) ?? []).map((file) => file.slice(path.length));
      return new Folder(path, names, tree, folderAt);
    });
    return folderAt('');
  }

  get root(): Folder {
    return this.folderAt('');
  }

  /** This folder and those that hold it, nearest first. */
  get upwards(): Folder[] {
    return foldersAbove(this.path).reverse().map(this.folderAt);
  }

  /** The folder of a file beneath this one. */
  of(file: string): Folder {
    return this.folderAt(folderOf(posix.join('/', this.path, file).slice(1)));
  }

  /** The first of these files that is here. */
  find(...names: string[]): string | undefined {
    return names.find((name) => this.names.includes(name));
  }

  has(...names: string[]): boolean {
    return this.find(...names) !== undefined;
  }

  /** Empty for a file that is not there. */
  text(name: string): string {
    return this.tree.text(this.path + name);
  }

  /** The files that match, at any depth. */
  readonly search = memoize((pattern: RegExp): readonly string[] => {
    const beneath = this.tree.paths.filter((path) => path.startsWith(this.path));
    return beneath.map((path) => path.slice(this.path.length)).filter((path) => pattern.test(path));
  });

  /** The name of a folder in this one which, in the checkout, holds all these files. Git need not track them. */
  installedWith(...files: string[]): string | undefined {
    const dir = join(this.tree.checkout, this.path);
    const names = existsSync(`${dir}/`) ? readdirSync(dir).sort() : [];
    return names.find((name) => files.every((file) => existsSync(join(dir, name, file))));
  }

  /** The way from here to another folder, without a final slash. Empty for this one. */
  pathTo(other: Folder): string {
    return posix.relative(`/${this.path}`, `/${other.path}`);
  }

  /** A command that runs here, and follows from a file that is here. */
  command(line: string, source: string, basis?: Command['basis']): Command {
    const folder = shellWord(this.path.slice(0, -1).replace(/^-/, './-'));
    return { line: this.path === '' ? line : `cd ${folder} && ${line}`, source: this.path + source, basis };
  }
}
