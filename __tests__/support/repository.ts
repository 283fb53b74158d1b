import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  chmodSync,
  mkdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';

/** Null deletes the file. */
export type Files = Record<
  string,
  string | Buffer | null | { symlink: string } | { executable: string | Buffer }
>;

export const GIT_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_CONFIG_PARAMETERS: "'maintenance.auto=false' 'core.fsync=none'",
  // With fixed dates, commits have the ids that stored fixtures name.
  GIT_AUTHOR_DATE: '2026-12-01T12:00Z',
  GIT_COMMITTER_DATE: '2026-12-01T12:00Z',
  GIT_AUTHOR_NAME: 'author',
  GIT_AUTHOR_EMAIL: 'author@example.com',
  GIT_COMMITTER_NAME: 'author',
  GIT_COMMITTER_EMAIL: 'author@example.com',
};

/** A script that commits everything under the message `$1`, and prints the commit. */
export const COMMIT = 'git add --all; git commit -q --allow-empty -m "$1"; git rev-parse HEAD';

/** A real git repository. */
export class Repository {
  constructor(readonly dir: string) {}

  /** For the usual kinds it writes what `git init` would, which spares a process. */
  static init(dir: string, ...options: string[]) {
    const bare = options.includes('--bare');
    if (options.some((option) => option !== '--bare')) {
      mkdirSync(dir, { recursive: true });
      new Repository(dir).git('init', '--quiet', '--template=', '--initial-branch=main', ...options);
      return new Repository(dir);
    }
    const folder = bare ? dir : join(dir, '.git');
    for (const name of ['objects/info', 'objects/pack', 'refs/heads', 'refs/tags']) {
      mkdirSync(join(folder, name), { recursive: true });
    }
    writeFileSync(join(folder, 'HEAD'), 'ref: refs/heads/main\n');
    writeFileSync(
      join(folder, 'config'),
      `[core]\nrepositoryformatversion = 0\nbare = ${bare}\n[receive]\nautogc = false\n`,
    );
    return new Repository(dir);
  }

  raw(args: string[], input?: string) {
    return execFileSync('git', args, {
      cwd: this.dir,
      env: GIT_ENV,
      input,
      stdio: 'pipe',
      maxBuffer: 2 ** 30,
    });
  }

  git(...args: string[]) {
    return this.raw(args).toString().trimEnd();
  }

  /** Several commands at the price of one: starting a process from Jest's large one is slow. */
  sh(script: string, ...args: string[]) {
    return execFileSync('sh', ['-ec', script, 'sh', ...args], { cwd: this.dir, env: GIT_ENV, stdio: 'pipe' })
      .toString()
      .trimEnd();
  }

  configure(text: string) {
    appendFileSync(join(this.dir, '.git/config'), `${text}\n`);
  }

  read(path: string) {
    return readFileSync(join(this.dir, path), 'utf8');
  }

  /** For a bare repository. Reading the file spares the tests a process for every request. */
  ref(name: string) {
    return this.read(name).trim();
  }

  write(files: Files) {
    for (const [name, content] of Object.entries(files)) {
      const path = join(this.dir, name);
      rmSync(path, { force: true });
      if (content === null) continue;
      mkdirSync(dirname(path), { recursive: true });
      if (typeof content === 'string' || Buffer.isBuffer(content)) writeFileSync(path, content);
      else if ('symlink' in content) symlinkSync(content.symlink, path);
      else {
        writeFileSync(path, content.executable);
        chmodSync(path, 0o755);
      }
    }
  }

  commit(files: Files, message = 'change') {
    this.write(files);
    return this.sh(COMMIT, message);
  }

  /** Everything that a run must leave as it found it. */
  state() {
    return [
      this.git('rev-parse', 'HEAD', '--abbrev-ref', 'HEAD'),
      this.git('status', '--porcelain', '--untracked-files=all'),
      this.git('for-each-ref'),
      this.read('.git/config'),
    ];
  }
}
