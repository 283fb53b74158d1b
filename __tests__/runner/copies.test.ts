/** @needs sandbox */
import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { Repository } from '../support/repository.js';
import { printed, probe, withRunner } from './machine.js';

const root = realpathSync(mkdtempSync(join(tmpdir(), 'copies-')));
afterAll(() => {
  rmSync(root, { recursive: true });
});

const newRepository = (...options: string[]) => Repository.init(mkdtempSync(join(root, 'repo-')), ...options);
const runIn = ({ dir }: Repository, command: string, commit: string) =>
  withRunner(dir, {}, (runner) => runner.run(probe(command), commit));

test.each(['sha1', 'sha256'])(
  'git finds a clean %s repository with earlier history and tags, and nothing later',
  async (format) => {
    const repository = newRepository(`--object-format=${format}`);
    repository.commit({ file: 'first\n', gone: '', 'kind/inner': '' }, 'first');
    repository.git('tag', '-am', 'Release', 'v1');
    const base = repository.commit({ file: 'base\n' }, 'base');
    rmSync(join(repository.dir, 'kind'), { recursive: true });
    const head = repository.commit({ file: 'head\n', gone: null, kind: { executable: '' } }, 'head');
    repository.git('tag', 'v2');
    const later = repository.commit({ file: 'later\n' }, 'later');

    const command = `git status --short; git log --all --topo-order --format=%s | xargs; git describe --tags --abbrev=0; git show HEAD~:file
    git cat-file --batch-all-objects --batch | grep -cx -e head -e later; ls -F | xargs`;
    await withRunner(repository.dir, {}, async (runner) => {
      const seen = (commit: string) => printed(runner.run(probe(command), commit));
      expect([await seen(head), await seen(base), await seen(later)]).toEqual([
        ['head base first', 'v2', 'base', '2', 'file kind*'],
        ['base first', 'v1', 'first', '0', 'file gone kind/'],
        ['later head base first', 'v2', 'head', '4', 'file kind*'],
      ]);
    });
  },
);

test('a shallow, sparse and blobless checkout gives the whole commit, and is left as it was', async () => {
  const origin = newRepository();
  origin.commit({});
  const base = origin.commit({ 'packages/lib/value': 'base\n' });
  origin.commit({ 'packages/lib/value': 'head\n' });
  origin.configure('[uploadpack]\n\tallowFilter = true\n\tallowAnySHA1InWant = true');
  new Repository(root).git(
    'clone',
    '-q',
    '--depth=1',
    '--filter=blob:none',
    '--sparse',
    `file://${origin.dir}`,
    'thin',
  );
  const thin = new Repository(join(root, 'thin'));
  thin.git('fetch', '-q', '--depth=1', 'origin', base);
  const before = thin.state();
  expect((await runIn(thin, 'cat packages/*/value; git log --format=%H', base)).output).toBe(
    `base\n${base}\n`,
  );
  expect([thin.state(), existsSync(join(thin.dir, 'packages'))]).toEqual([before, false]);
});

test("a linked worktree's copy has a repository of its own", async () => {
  const main = newRepository();
  const commit = main.commit({ file: '' });
  main.git('worktree', 'add', '-q', '--detach', join(root, 'linked'));
  const run = await runIn(
    new Repository(join(root, 'linked')),
    'git rev-parse HEAD --git-common-dir',
    commit,
  );
  expect(run.output).toBe(`${commit}\n.git\n`);
});

test('a submodule is at the commit that is pinned, or else is named', async () => {
  const outer = newRepository();
  const inner = Repository.init(join(outer.dir, 'inner'));
  inner.commit({ value: 'pinned\n' });
  const base = outer.commit({});
  inner.commit({ value: 'newer\n' });
  outer.commit({});
  expect(await runIn(outer, 'cat inner/value; git status --short', base)).toMatchObject({
    output: 'pinned\n',
    notes: [],
  });

  for (const path of ['inner', 'theme']) {
    outer.git('update-index', '--add', '--cacheinfo', `160000,${base},${path}`);
  }
  outer.git('commit', '-qm', 'Move them');
  expect(await runIn(outer, 'ls inner', 'HEAD')).toMatchObject({
    output: '',
    isPartial: true,
    notes: [expect.stringContaining('not checked out: theme.'), expect.stringContaining('is wanted: inner.')],
  });
});

test('Git LFS files that the job has are there, from its store or its files, and the others are named', async () => {
  const oidOf = (text: string) => createHash('sha256').update(text).digest('hex');
  const pointer = (text: string) =>
    `version https://git-lfs.github.com/spec/v1\noid sha256:${oidOf(text)}\nsize ${text.length}\n`;
  const repository = newRepository();
  const names = ['stored', 'on-disk', 'absent'];
  const commit = repository.commit({
    '.gitattributes': '*.bin filter=lfs\n',
    ...Object.fromEntries(names.map((name) => [`${name}.bin`, pointer(`${name}\n`)])),
  });
  const oid = oidOf('stored\n');
  repository.write({
    [`.git/lfs/objects/${oid.slice(0, 2)}/${oid.slice(2, 4)}/${oid}`]: 'stored\n',
    'on-disk.bin': 'on-disk\n',
    'absent.bin': 'of another commit\n',
  });
  repository.configure('[filter "lfs"]\n\tsmudge = false\n\trequired = true');
  expect(
    await runIn(repository, 'cat stored.bin on-disk.bin; head -c7 absent.bin; git status --short', commit),
  ).toMatchObject({
    output: 'stored\non-disk\nversion',
    notes: [expect.stringContaining('only pointers: absent.bin.')],
  });
});

test('what the install left is there; outdated build output and what is left out are named', async () => {
  const repository = newRepository();
  const base = repository.commit({
    '.gitignore': 'dist\n.pnp.*\n*.so\n.env\n_version.py\n',
    'same/source': '',
  });
  repository.commit({ changed: '' });
  repository.write({
    'dist/built': '',
    'same/dist/built': '',
    'env/.gitignore': '*',
    'env/pyvenv.cfg': 'a venv that ignores itself\n',
    'env/bin/x': '',
    'node_modules/index': 'not ignored\n',
    '.pnp.cjs': 'const token = "js-tokens@npm";\n',
    'same/native.so': 'native\n',
    'generated/_version.py': 'version\n',
    '.env': '',
  });
  const command =
    'cat env/pyvenv.cfg node_modules/index .pnp.cjs same/native.so generated/_version.py | wc -l';
  expect(await runIn(repository, command, base)).toMatchObject({
    output: '5\n',
    notes: [],
    hints: [
      expect.stringMatching(/other code: dist, generated\.$/),
      expect.stringMatching(/credentials: \.env\.$/),
    ],
  });
});

test('of the ignored files, a run gets code and build output, and no credential', async () => {
  const shown = {
    'auth_pb2.py': 'X = 1',
    'auth.gen.js': 'exports.x = 1',
    'keys.py': '# Generated by protoc.\nX = 1',
    'dist/auth/token.js': 'const token = request.token;',
    'dist/parser.js': 'const keyword = { token: "Identifier" };',
    'dist/page.html': '<input type="password">',
    'obj/project.assets.json': '{"version": 3}',
    'shop.egg-info/PKG-INFO': 'Set token = "your-token".',
    'tools/node_modules/auth/key.pem': 'a fixture',
  };
  const hidden = {
    'certs/server.key': 'dummy',
    '.envs/.production/.django': 'SECRET=dummy',
    'instance/config.py': 'DATABASE = 1',
    'secrets/stripe.py': 'VALUE = 1',
    '.vscode/sftp.json': '{}',
    '.idea/plugin.js': '',
    'playwright/.auth/user.json': '{}',
    'backups/users.csv': 'dummy',
    'db.js': 'module.exports = { user: "a", pass: "dummy-value" };',
    'dist/.env.production': 'A=dummy',
    'dist/config.js': 'exports.apiKey = "dummy-value";',
    'dist/signer': '-----BEGIN PRIVATE KEY-----\ndummy',
    'target/classes/application.properties': 'db.password=dummy',
    '.next/standalone/.env': 'A=dummy',
  };
  const repository = newRepository();
  const commit = repository.commit({});
  repository.write({ '.git/info/exclude': '*', ...shown, ...hidden });
  const run = await runIn(repository, 'find . -path ./.git -prune -o -type f -printf "%P\\n"', commit);
  expect(run.output.trim().split('\n').sort()).toEqual(Object.keys(shown).sort());
  expect((await runIn(repository, 'cat backups/users.csv', commit)).hints).toEqual([
    expect.stringContaining('credentials: backups/users.csv'),
  ]);
});

test('build output keeps its modes, links and times, and can be removed and built again', async () => {
  const repository = newRepository();
  const commit = repository.commit({ '.gitignore': 'dist', source: '' });
  repository.write({
    'dist/tool': { executable: 'echo old' },
    'dist/link': { symlink: 'tool' },
    'dist/node_modules/a/index.js': '',
  });
  repository.sh('touch -t 200001010000 dist/tool');
  const command = 'dist/link && test source -nt dist/tool && rm -r dist && mkdir dist && ls -A dist';
  expect(await runIn(repository, command, commit)).toMatchObject({ status: 'passed', output: 'old\n' });
  expect(repository.read('dist/tool')).toBe('echo old');
});

test("the result says whose the dependencies are, when the commit's manifest is not the one that was installed", async () => {
  const repository = newRepository();
  const main = repository.commit({ 'web/package.json': '{"dependencies": {"a": "1"}}', 'go.mod': '' });
  const raised = repository.commit({ 'web/package.json': '{"dependencies": {"a": "2"}}' });
  repository.git('checkout', '-q', main);
  expect([
    (await runIn(repository, 'true', main)).notes,
    (await runIn(repository, 'true', raised)).notes,
  ]).toEqual([
    [],
    [
      `The installed dependencies are those of the checkout (${main.slice(0, 7)}), in which these differ: web/package.json.`,
    ],
  ]);
});
