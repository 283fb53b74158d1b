// Reads a probe's cases from under real test runners, in the sandbox. In each project the head breaks a package that
// the probe imports. Usage: sandbox-runners.ts PREFIX-WITH-GO-AND-PYTEST NODE_MODULES-WITH-VITEST
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { probe, withRunner } from '../../__tests__/runner/machine.js';
import { Repository, type Files } from '../../__tests__/support/repository.js';
import type { Script } from '../../src/runner/runner.js';
import { withScratch } from '../../src/system/files.js';

interface Project {
  base: Files;
  /** The file in which the head turns `a + b` into `a - b`. */
  broken: string;
  /** A script that installs the dependencies, in the checkout of the head. */
  install: string;
  /** It prints the case `3 and 2`, and then fails at the head, so that the runner prints its report too. */
  script: Script;
}

const [prefix, withVitest] = process.argv.slice(2).map((path) => resolve(path));

const WORKSPACE = {
  '.gitignore': 'node_modules\n',
  'package.json': '{"private": true, "workspaces": ["packages/*"]}',
  'packages/app/package.json': '{"name": "app", "version": "1.0.0"}',
  'packages/sum/package.json': '{"name": "sibling-sum", "version": "1.0.0"}',
  'packages/sum/index.js': 'module.exports = (a, b) => a + b;',
};

/** npm links the workspace's packages, and the runner comes from another project's dependencies. */
const inWorkspace = (runner: string, header: string, ending: string, modules?: string): Project => ({
  base: WORKSPACE,
  broken: 'packages/sum/index.js',
  install: `npm install --offline --no-audit --no-fund --no-package-lock
    ${modules ? `cp -a "${modules}/." node_modules` : ''}`,
  script: probe(`cd packages/app && ${runner}`, {
    [`packages/app/sum.test.${ending}`]: `${header}
      test('adds', () => {
        console.log('CASE 3 and 2 => ' + add(3, 2));
        if (add(3, 2) !== 5) throw new Error('wrong');
      });`,
  }),
});

const PROJECTS: Record<string, Project> = {
  'jest in an npm workspace': inWorkspace(
    '../../node_modules/.bin/jest --cacheDirectory ../../node_modules/.cache',
    "const add = require('sibling-sum');",
    'js',
    resolve('node_modules'),
  ),
  vitest: inWorkspace(
    '../../node_modules/.bin/vitest run',
    "import { test } from 'vitest'; import add from 'sibling-sum';",
    'mjs',
    withVitest,
  ),
  'node:test': inWorkspace(
    'node --test',
    "import test from 'node:test'; import add from 'sibling-sum';",
    'mjs',
  ),
  'pytest in a virtual environment, with an editable install': {
    base: { '.gitignore': '.venv\n', 'src/total.py': 'def add(a, b): return a + b\n' },
    broken: 'src/total.py',
    // The .pth file is what `pip install -e` writes. This Python is not on the PATH.
    install: `"${prefix}/bin/python3" -m venv --without-pip --system-site-packages .venv
      echo "$PWD/src" > "$(echo .venv/lib/python3*/site-packages)/total.pth"
      .venv/bin/python -c 'import total'`,
    script: probe('.venv/bin/python -m pytest -s', {
      'tests/test_add.py':
        'from total import add\ndef test_add():\n  print(f"CASE 3 and 2 => {add(3, 2)}")\n  assert add(3, 2) == 5\n',
    }),
  },
  'go test, with a module from the cache under HOME': {
    base: {
      'go.mod': 'module example.com/sum\n\ngo 1.21\n\nrequire example.com/two v1.0.0\n',
      'sum.go': 'package sum\n\nfunc Add(a, b int) int { return a + b }\n',
    },
    broken: 'sum.go',
    install: `mkdir -p ../proxy/example.com/two/@v ../example.com/two@v1.0.0
      (cd ..; module=example.com/two@v1.0.0; published=proxy/example.com/two/@v/v1.0.0
        echo 'module example.com/two' | tee $module/go.mod > $published.mod
        echo '{"Version": "v1.0.0"}' > $published.info
        printf 'package two\\nconst Two = 2\\n' > $module/two.go
        "${prefix}/bin/python3" -c 'import sys, zipfile
with zipfile.ZipFile(sys.argv[1], "w") as z: [z.write(f) for f in sys.argv[2:]]' $published.zip $module/*)
      GOPROXY="file://$PWD/../proxy" GOSUMDB=off GOFLAGS=-modcacherw go mod download example.com/two`,
    script: probe('GOSUMDB=off go test -v -mod=mod ./...', {
      'sum_test.go': `package sum
        import ("testing"; "example.com/two")
        func TestAdd(t *testing.T) {
          t.Logf("CASE 3 and 2 => %d", Add(3, two.Two))
          if Add(3, two.Two) != 5 { t.Fail() }
        }`,
    }),
  },
  'cargo test': {
    base: {
      'Cargo.toml': '[package]\nname = "sum"\nversion = "0.1.0"\nedition = "2021"\n',
      'src/lib.rs': 'pub fn add(a: i32, b: i32) -> i32 { a + b }\n',
    },
    broken: 'src/lib.rs',
    install: '',
    // The unused variable makes the compiler quote the line that prints.
    script: probe('cargo test --test probe -- --nocapture', {
      'tests/probe.rs': `#[test] fn adds() {
        let unused = 1; println!("CASE 3 and 2 => {}", sum::add(3, 2));
        assert_eq!(sum::add(3, 2), 5);
      }`,
    }),
  },
};

const path = process.env.PATH;
for (const [name, { base: files, broken, install, script }] of Object.entries(PROJECTS)) {
  await withScratch(async (home) => {
    // Go is reached through a link under HOME, as a version manager would have it.
    if (name.startsWith('go')) new Repository(home).write({ 'bin/go': { symlink: join(prefix!, 'bin/go') } });
    Object.assign(process.env, { HOME: home, PATH: `${home}/bin:${path}` });
    const checkout = Repository.init(join(home, 'project'));
    const base = checkout.commit(files);
    const head = checkout.commit({ [broken]: checkout.read(broken).replace('a + b', 'a - b') });
    execFileSync('sh', ['-ec', install], { cwd: checkout.dir, encoding: 'utf8' });

    const runs = await withRunner(checkout.dir, {}, (runner) =>
      Promise.all([runner.run(script, base), runner.run(script, head)]),
    );
    assert.deepEqual(
      runs.map(({ status, cases }) => [status, Object.fromEntries(cases)]),
      [
        ['passed', { '3 and 2': '5' }],
        ['failed', { '3 and 2': '1' }],
      ],
      runs.map(({ output }) => output).join('\n'),
    );
    console.log(`${name}: the case is 5 at the base, and 1 at the head`);
  });
}
