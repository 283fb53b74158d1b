import type { Command, Folder } from './folder.js';

/** All that we know of one language and its tools. Patterns for files are matched against the name alone. */
export interface Ecosystem {
  readonly name: string;
  /** The source files that its packages own. */
  readonly sources: RegExp;
  /** The files that make a folder a package, and name its dependencies. */
  readonly manifests: RegExp;
  readonly lockFiles?: RegExp;
  /** Other files that decide what its tests and checks do. Fixes edit neither these nor manifests. */
  readonly settings?: RegExp;
  /** Tests whose text tells which runner they need. */
  readonly testFiles?: RegExp;
  /** Its test runners as people write them, up to the arguments that would pick some tests. */
  readonly runners: RegExp;
  /** What its tools print when a runner or a dependency is not installed. */
  readonly notInstalled?: RegExp;

  /** The tests of the package in this folder, and those of its workspace. */
  tests(folder: Folder): Command[];
  /** The checks of format, style and types that this folder declares, and any scripts with further tests. */
  checks?(folder: Folder): Command[];
  /** What a workflow runs, and where, to install this folder's package. Nothing where its workspace's script does. */
  install?(folder: Folder): (readonly [where: Folder, script: string])[];
  /** Matches a step in the repository's own CI that does the same. Without it, one that starts its runners does. */
  readonly installedBy?: RegExp;
  /** The action that brings its tools, where hosted runners may lack the right ones. */
  readonly action?: {
    readonly uses: string;
    readonly inputs: (folder: Folder) => Record<string, string | boolean>;
    /** Matches a step in the repository's own CI that does the same. */
    readonly doneBy: RegExp;
  };
  /**
   * The source, changed to fail when it runs and no sooner. Test commands often start with a linter or a compiler,
   * which a syntax error would fail even though no test loads the file.
   */
  failOnLoad?(source: string): string;

  readonly toolchain: Toolchain;
}

/** What its tools need of the machine. Each list is names with white space between them. */
export interface Toolchain {
  /** Programs on the PATH, which may be links to an installation elsewhere. */
  readonly programs: string;
  /**
   * Installations and caches, under `$VARIABLE`, `~` for HOME, or `~USER` for the home in the user's account. Never a
   * folder in which a tool also keeps a login.
   */
  readonly paths?: string;
  /** Variables that are passed on, besides those in `paths`. Names only: a pattern could let a token through. */
  readonly variables?: string;
  /** Variables that we set. */
  readonly always?: Readonly<Record<string, string>>;
  /** Variables that we set where there is no network. Package managers would retry for a minute. */
  readonly offline?: Readonly<Record<string, string>>;
  /** A file without which a tool does not find its cache, but which may hold a login. */
  readonly config?: {
    /** Written like those above, or else from the root of the checkout. */
    readonly paths: string;
    /** Whatever could be a login. Passwords in URLs are taken out too. */
    readonly leftOut: RegExp;
    /** A cache that the file names. */
    readonly cache: RegExp;
  };
}

const COMMENT = String.raw`\s*(?:(?:\/\/|#).*$|\/\*(?:[^*]|\*(?!\/))*\*\/)`;

/**
 * Puts a statement before any that could end the program, but after the file's header and the lines that must come
 * first, which `opening` matches. The statement should throw without `throw`, so that linters find no dead code.
 */
export function insertEarly(source: string, opening: RegExp, statement: string): string {
  const line = String.raw`(?:${COMMENT})*\s*(?:${opening.source})|#!.*|(?:${COMMENT})+(?=\r?\n\r?\n)`;
  const head = new RegExp(`(?:${line})*`, 'my').exec(source)?.[0] ?? '';
  const added = head ? `\n\n${statement.trim()}` : `${statement}\n\n`;
  return head + added.replaceAll('\n', /\r?\n/.exec(source)?.[0] ?? '\n') + source.slice(head.length);
}
