import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Report } from '../../src/report/json.js';
import { GitHubServer, TOKEN } from './github-server.js';
import { KEYS, ModelServer } from './model-server.js';
import { runInHost, start, type Exit } from './processes.js';
import { COMMIT, Repository, type Files } from './repository.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BUNDLE = process.env.PR_DEBATE_BUNDLE ?? join(ROOT, 'dist');

export interface RunOptions {
  inputs?: Record<string, string>;
  event?: string;
  payload?: object;
  env?: Record<string, string>;
  /** `merge` is what actions/checkout does on pull_request. `keep` leaves the workspace as it is. */
  checkout?: 'merge' | 'head' | 'base' | 'full' | 'none' | 'keep';
  /** The folder of another build. */
  bundle?: string;
}

/** A repository with one pull request, the two servers, and a runner for the bundle. */
export class World {
  readonly dir = realpathSync(mkdtempSync(join(tmpdir(), 'world-')));
  readonly bare = Repository.init(join(this.dir, 'repo.git'), '--bare');
  /** The author's own clone. */
  readonly author = Repository.init(join(this.dir, 'author'));
  readonly workspace = new Repository(join(this.dir, 'workspace'));
  readonly temporary = join(this.dir, 'tmp');
  readonly github = new GitHubServer(this.bare);
  readonly model = new ModelServer();
  /** Off, git fetches straight from the disk, which is quicker. Pushes always go over HTTP. */
  fetchesOverHttp = true;
  /** On, `run`, `comment` and `cli` share processes between runs. */
  reusesProcesses = false;
  /** Inputs for every run of the action. A run's own win. */
  inputs: Record<string, string> = {};
  private runs = 0;

  static async create(base?: Files, head: Files = {}) {
    const world = new World();
    await Promise.all([world.github.start(), world.model.start()]);
    mkdirSync(world.temporary);
    world.author.configure(
      `[remote "origin"]\nurl = ${world.bare.dir}\nfetch = +refs/heads/*:refs/remotes/origin/*`,
    );
    if (base) {
      const { author, bare } = world;
      author.commit(base, 'start');
      author.write(head);
      author.sh(`git checkout -qb feature; ${COMMIT}`, 'change');
      // What a first push does, without its eight processes.
      const copy = (from: string, to: string) => {
        cpSync(join(author.dir, '.git', from), to, { recursive: true });
      };
      for (const name of ['objects', 'refs/heads']) copy(name, join(bare.dir, name));
      copy('refs/heads', join(author.dir, '.git/refs/remotes/origin'));
    }
    return world;
  }

  close() {
    this.github.stop();
    this.model.stop();
    rmSync(this.dir, { recursive: true, force: true, maxRetries: 3 });
  }

  /** Commits on top of whatever the branch has on the server. */
  push(files: Files, branch = 'feature', message?: string) {
    this.author.sh('git fetch -q origin; git checkout -qB "$1" "origin/$1"', branch);
    this.author.write(files);
    return this.author.sh(`${COMMIT}; git push -q origin "$2"`, message ?? 'change', branch);
  }

  /** Turns the pull request into one from a fork, whose commits the server has under refs/pull only. */
  fork(branch = 'feature') {
    this.bare.git('update-ref', 'refs/pull/7/head', 'refs/heads/feature');
    this.bare.git('update-ref', '-d', 'refs/heads/feature');
    Object.assign(this.github.pull, { fork: true, head: branch, author: 'stranger' });
  }

  fileAtHead(path: string) {
    return this.bare.raw(['show', `${this.github.headSha}:${path}`]).toString();
  }

  checkout(kind: RunOptions['checkout'] = 'merge') {
    if (kind === 'keep') return;
    const { bare, github, workspace } = this;
    rmSync(workspace.dir, { recursive: true, force: true });
    mkdirSync(workspace.dir);
    if (kind === 'none') return;

    const [base, head] = [`refs/heads/${github.pull.base}`, github.headSha];
    const merged = '$(git commit-tree $(git merge-tree --write-tree "$1" $2) -p "$1" -p $2 -m Merge)';
    Repository.init(workspace.dir);
    mkdirSync(join(bare.dir, 'refs/pull/7'), { recursive: true });
    // What a fetch and a detached checkout leave, with a third of their processes.
    bare.sh(
      `id=${kind === 'merge' ? merged : kind === 'base' ? '$(git rev-parse "$1")' : '$2'}
      echo $id >refs/pull/7/merge
      echo $id >"$3/.git/HEAD"
      ${kind === 'full' ? '' : 'echo $id >"$3/.git/shallow"; cut="--shallow $id\\n"'}
      printf %b "$cut$id\\n" | git pack-objects -q --revs "$3/.git/objects/pack/pack"
      git -C "$3" read-tree -u --reset HEAD`,
      base,
      head,
      workspace.dir,
    );

    const credentials = Buffer.from(`x-access-token:${TOKEN}`).toString('base64');
    workspace.configure(
      `[remote "origin"]\n\turl = ${github.url}/org/repo.git\n[http "${github.url}/"]\n\textraheader = AUTHORIZATION: basic ${credentials}`,
    );
  }

  /** What a runner would give the action, and how to read what it leaves. */
  private prepare({ inputs, event = 'pull_request', payload, env, checkout, bundle = BUNDLE }: RunOptions) {
    this.checkout(checkout);
    const folder = join(this.dir, `run-${++this.runs}`);
    const [eventFile, outputFile, summaryFile] = ['event.json', 'output', 'summary.md'].map((name) =>
      join(folder, name),
    ) as [string, string, string];
    mkdirSync(folder);
    const pushed = () => ({
      action: 'synchronize',
      sender: { login: this.github.pull.author },
      pull_request: this.github.describePull(),
    });
    writeFileSync(
      eventFile,
      JSON.stringify({ repository: { default_branch: 'main' }, ...(payload ?? pushed()) }),
    );
    const url = `${this.github.url}/org/repo.git`;
    const shortcut = `[url "file://${this.bare.dir}"]\n\tinsteadOf = ${url}\n[url "${url}"]\n\tpushInsteadOf = ${url}\n`;
    if (!this.fetchesOverHttp) writeFileSync(join(folder, '.gitconfig'), shortcut);
    writeFileSync(outputFile, '');
    writeFileSync(summaryFile, '');

    const given = {
      'github-token': TOKEN,
      'anthropic-api-key': KEYS.anthropic,
      'anthropic-base-url': this.model.url,
      ...this.inputs,
      ...inputs,
    };
    const launch: Parameters<typeof start> = [
      [process.execPath, join(bundle, 'index.js')],
      this.workspace.dir,
      {
        ...Object.fromEntries(
          Object.entries(given).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]),
        ),
        HOME: folder,
        TMPDIR: this.temporary,
        RUNNER_TEMP: folder,
        GITHUB_ACTIONS: 'true',
        GITHUB_REPOSITORY: 'org/repo',
        GITHUB_RUN_ID: String(this.runs),
        GITHUB_API_URL: this.github.url,
        GITHUB_SERVER_URL: this.github.url,
        GITHUB_WORKSPACE: this.workspace.dir,
        GITHUB_EVENT_NAME: event,
        GITHUB_EVENT_PATH: eventFile,
        GITHUB_OUTPUT: outputFile,
        GITHUB_STEP_SUMMARY: summaryFile,
        ...env,
      },
    ];
    const read = ({ code, stdout, stderr }: Exit) => {
      const written = readFileSync(outputFile, 'utf8').matchAll(/^(.+)<<(.+)\n([^]*?)\n\2$/gm);
      const outputs: Record<string, string> = Object.fromEntries(
        [...written].map((match) => [match[1], match[3]]),
      );
      if (!outputs['report-file']) throw new Error(`The action wrote no report:\n${stdout}${stderr}`);
      const report: Report = JSON.parse(readFileSync(outputs['report-file'], 'utf8'));
      return { code, log: stdout + stderr, outputs, report, jobSummary: readFileSync(summaryFile, 'utf8') };
    };
    return { launch, read };
  }

  /** Starts the action in a process of its own. */
  start(options: RunOptions = {}) {
    const { launch, read } = this.prepare(options);
    const { child, done } = start(...launch);
    return { child, finished: done.then(read) };
  }

  run(options: RunOptions = {}) {
    const { launch, read } = this.prepare(options);
    return this.execute(...launch).then(read);
  }

  private execute(...launch: Parameters<typeof start>) {
    return this.reusesProcesses ? runInHost(...launch) : start(...launch).done;
  }

  /** Runs the action on a new comment. */
  comment(body: string, login = 'maintainer', options: RunOptions = {}) {
    const comment = this.github.addComment({ login, type: login.endsWith('[bot]') ? 'Bot' : 'User' }, body);
    const payload = { action: 'created', issue: { number: 7, pull_request: {} }, comment };
    return this.run({ event: 'issue_comment', payload, checkout: 'base', ...options });
  }

  get cliEnv() {
    return {
      HOME: this.dir,
      TMPDIR: this.temporary,
      ANTHROPIC_API_KEY: KEYS.anthropic,
      ANTHROPIC_BASE_URL: this.model.url,
    };
  }

  get githubEnv() {
    const { url } = this.github;
    return {
      GITHUB_TOKEN: TOKEN,
      GITHUB_REPOSITORY: 'org/repo',
      GITHUB_API_URL: url,
      GITHUB_SERVER_URL: url,
    };
  }

  /** Starts the CLI in the author's clone. */
  startCli(args: string[], env: Record<string, string> = {}) {
    return start([process.execPath, join(BUNDLE, 'cli.js'), ...args], this.author.dir, {
      ...this.cliEnv,
      ...env,
    });
  }

  cli(args: string[], env?: Record<string, string>) {
    return this.execute([process.execPath, join(BUNDLE, 'cli.js'), ...args], this.author.dir, {
      ...this.cliEnv,
      ...env,
    });
  }
}
