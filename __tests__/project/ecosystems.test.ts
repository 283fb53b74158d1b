/**
 * Real projects with their real tools, through the bundle. They are slow, so `npm test` leaves them to
 * `npm run test:all` and .ci/run.
 * @needs sandbox
 */
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { Repository, type Files } from '../support/repository.js';
import { edit, lastRun, reviewOf, runCode, votes } from '../support/script.js';
import { bug, knowing, setup, until } from '../support/setup.js';
import type { World } from '../support/world.js';

const works = (command: string) => spawnSync('sh', ['-c', command]).status === 0;

interface Trial {
  base: Files;
  /** The file's text with the bug `a - b`, which the suite does not catch. */
  file: [path: string, text: string];
  /** What the writer offers first. It must be refused, for this reason. */
  breaking?: [text: string, reason: RegExp];
  env?: (world: World) => Record<string, string>;
}

/** The writer first breaks a test, and then gets it right. Gives the commands that were run. */
async function expectRefusedThenTested({ base, file: [path, text], breaking, env }: Trial) {
  const [wrong, reason] = breaking ?? ['a * b', /the tests .* failed with it/];
  const line = text.split('\n').findIndex((found) => found.includes('a - b')) + 1;
  const known = bug(path, line, 'a - b', 'a + b', 'Addition subtracts');
  const attempts = [edit(path, 'a - b', wrong), known.fix];
  const world = await setup(base, { [path]: text }, { ...knowing(known), fix: () => attempts.shift() });
  const { report } = await world.run({ env: env?.(world) });

  expect([report.warnings, report.findings]).toMatchObject([
    [],
    [{ outcome: 'fixed', fix: { tested: true } }],
  ]);
  expect(world.model.of('fix')[1]!.taskText).toMatch(reason);
  expect(world.fileAtHead(path)).toContain('a + b');
  return report.tests!.commands;
}

test("a Cargo workspace whose root is a package: the member's tests run [needs cargo]", async () => {
  const manifest = (name: string) =>
    `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n[lib]\ndoctest = false\n`;
  const commands = await expectRefusedThenTested({
    base: {
      'Cargo.toml': `${manifest('shop')}[dependencies]\nsum = { path = "sum" }\n[workspace]\n`,
      'src/lib.rs': 'pub use sum::add;\n',
      'sum/Cargo.toml': manifest('sum'),
      'sum/tests/zero.rs': '#[test]\nfn zero() {\n    assert_eq!(sum::add(3, 0), 3);\n}\n',
    },
    file: ['sum/src/lib.rs', 'pub fn add(a: i32, b: i32) -> i32 {\n    a - b\n}\n'],
    env: () => ({ RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(homedir(), '.rustup') }),
  });
  expect(commands).toContain('cargo test --workspace');
});

test('a Python package beside a Node one: its own tests run [needs pytest]', async () => {
  const commands = await expectRefusedThenTested({
    base: {
      'package.json': '{"scripts": {"test": "node --test"}}',
      'backend/pyproject.toml': '[project]\nname = "backend"\n',
      'backend/tests/test_add.py': 'from calc import add\ndef test_zero(): assert add(3, 0) == 3\n',
    },
    file: ['backend/calc.py', 'def add(a, b):\n    return a - b\n'],
    env: () => ({ PATH: `/usr/bin:${process.env.PATH}` }),
  });
  expect(commands).toEqual(['cd backend && python3 -m pytest']);
});

test('AGENTS.md shows one test file first: the whole suite runs', async () => {
  const commands = await expectRefusedThenTested({
    base: {
      'AGENTS.md': 'One file: `node --test loads.test.js`. Everything: `npm test`.',
      'package.json': '{"scripts": {"test": "node loads.test.js && node zero.test.js"}}',
      'loads.test.js': "require('./add.js');",
      'zero.test.js': "require('assert').equal(require('./add.js')(3, 0), 3);",
    },
    file: ['add.js', 'module.exports = (a, b) => a - b;\n'],
  });
  expect(commands).toEqual(['npm test']);
});

/** Debian's packages of Maven's plugins, which need no download. */
const PLUGINS = '/usr/share/maven-repo';
const pom = (inner: string) =>
  `<project><modelVersion>4.0.0</modelVersion><groupId>shop</groupId><version>1</version>${inner}</project>`;

test('a Maven project whose cache was filled through a mirror: a fix that does not compile is refused [needs maven]', async () => {
  const parent =
    '<parent><groupId>shop</groupId><artifactId>parent</artifactId><version>1</version></parent>';
  const release =
    '<maven.compiler.source>8</maven.compiler.source><maven.compiler.target>8</maven.compiler.target>';
  const commands = await expectRefusedThenTested({
    base: { 'pom.xml': pom(`${parent}<artifactId>sum</artifactId><properties>${release}</properties>`) },
    file: ['src/main/java/Sum.java', 'class Sum {\n  int add(int a, int b) { return a - b; }\n}\n'],
    breaking: ['a +', /illegal start of expression/],
    env(world) {
      const home = new Repository(join(world.dir, 'home'));
      home.write({
        '.m2/settings.xml': `<settings><servers><server><id>company</id><password>secret</password></server></servers>
          <mirrors><mirror><id>company</id><mirrorOf>*</mirrorOf><url>https://mirror.invalid/</url></mirror></mirrors></settings>`,
        '.m2/repository/shop/parent/1/parent-1.pom': pom(
          '<artifactId>parent</artifactId><packaging>pom</packaging>',
        ),
        '.m2/repository/shop/parent/1/_remote.repositories': 'parent-1.pom>company=\n',
      });
      home.sh(`ln -s ${PLUGINS}/* .m2/repository`);
      return { HOME: home.dir, MAVEN_OPTS: `-Duser.home=${home.dir} -XX:TieredStopAtLevel=1` };
    },
  });
  expect(commands).toEqual(['mvn -B test']);
});

const POSTGRES = '/usr/lib/postgresql';

async function withPostgres(use: (port: number) => Promise<void>) {
  const bin = join(POSTGRES, readdirSync(POSTGRES).at(-1)!, 'bin');
  const folder = mkdtempSync(join(tmpdir(), 'postgres-'));
  chmodSync(folder, 0o777);
  const free = createServer().listen(0, '127.0.0.1');
  await once(free, 'listening');
  const { port } = free.address() as AddressInfo;
  free.close();
  // Postgres refuses to run as root.
  const options = {
    cwd: folder,
    env: {},
    stdio: 'ignore',
    ...(process.getuid!() === 0 && { uid: 65534, gid: 65534 }),
  } as const;
  execFileSync(join(bin, 'initdb'), ['--no-sync', '--username=test', '--auth=trust', 'data'], options);
  const server = spawn(
    join(bin, 'postgres'),
    ['-D', 'data', '-h', '127.0.0.1', '-p', String(port), '-k', ''],
    options,
  );
  try {
    await until(() => works(`${bin}/pg_isready -h 127.0.0.1 -p ${port}`));
    await use(port);
  } finally {
    server.kill('SIGQUIT');
    await once(server, 'exit');
    rmSync(folder, { recursive: true });
  }
}

test('tests and probes that need Postgres reach it through services [needs postgres]', () =>
  withPostgres(async (port) => {
    const gives = (a: number, b: number) => `psql "$DATABASE_URL" -At -v a=${a} -v b=${b} -f add.sql`;
    const known = bug('add.sql', 1, ':a - :b', ':a + :b', 'Addition subtracts');
    const world = await setup(
      {
        '.github/pr-debate.yml': `services: [${port}]\ntest-env: [DATABASE_URL]\ntest-command: ${gives(3, 0)} | grep -x 3`,
      },
      { 'add.sql': 'SELECT :a - :b;\n' },
      {
        ...knowing(known),
        review: (call) =>
          call.turn === 0
            ? runCode(`echo "CASE sum => $(${gives(1, 2)})"`)
            : reviewOf({ ...known.finding, run: lastRun(call), case: 'sum', expected: '3' }),
        examine: (call) => votes(call, () => ({ choice: 'confirm', script_shows_it: true })),
      },
    );
    const { report } = await world.run({
      env: { DATABASE_URL: `postgres://test@localhost:${port}/postgres` },
    });
    expect(report.findings).toMatchObject([
      { reproduced: true, outcome: 'fixed', fix: { tested: true, proved: true } },
    ]);
  }));
