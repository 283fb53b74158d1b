// Runs real test runners in the sandbox. In each project the head breaks a package that the added test imports, so
// the test must fail there and pass at the base. Usage: sandbox-runners.ts PREFIX-WITH-GO-AND-PYTEST
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { withRunner } from '../../__tests__/runner/machine.js';
import { Repository, type Files } from '../../__tests__/support/repository.js';
import type { Script } from '../../src/runner/runner.js';
import { withScratch } from '../../src/system/scratch.js';

interface Project {
  base: Files;
  head: Files;
  /** A script that installs the dependencies, in the checkout of the head. */
  install: string;
  script: Omit<Script, 'purpose'>;
  failure: RegExp;
  success: RegExp;
}

const prefix = resolve(process.argv[2]!);

const PROJECTS: Record<string, Project> = {
  'jest in an npm workspace': {
    base: {
      '.gitignore': 'node_modules\n',
      'package.json': '{"private": true, "workspaces": ["packages/*"]}',
      'packages/app/package.json': '{"name": "app", "version": "1.0.0", "scripts": {"test": "jest"}}',
      'packages/sum/package.json': '{"name": "sibling-sum", "version": "1.0.0"}',
      'packages/sum/index.js': 'module.exports = (a, b) => a + b;',
    },
    head: { 'packages/sum/index.js': 'module.exports = (a, b) => a - b;' },
    // npm links the workspace's packages, and jest comes from our own dependencies.
    install: `npm install --offline --no-audit --no-fund --no-package-lock
      cp -a "${resolve('node_modules')}/." node_modules`,
    script: {
      command: 'npm test --workspace app -- --cacheDirectory ../../node_modules/.cache',
      files: [
        {
          path: 'packages/app/sum.test.js',
          content: "test('adds', () => expect(require('sibling-sum')(3, 2)).toBe(5));",
        },
      ],
    },
    failure: /Received: 1\n/,
    success: /1 passed/,
  },
  'pytest in a virtual environment, with an editable install': {
    base: { '.gitignore': '.venv\n', 'src/total.py': 'def add(a, b): return a + b\n' },
    head: { 'src/total.py': 'def add(a, b): return a - b\n' },
    // The .pth file is what `pip install -e` writes. This Python is not on the PATH.
    install: `"${prefix}/bin/python3" -m venv --without-pip --system-site-packages .venv
      echo "$PWD/src" > "$(echo .venv/lib/python3*/site-packages)/total.pth"
      .venv/bin/python -c 'import total'`,
    script: {
      command: '.venv/bin/python -m pytest -q',
      files: [
        {
          path: 'tests/test_add.py',
          content: 'from total import add\ndef test_add(): assert add(3, 2) == 5\n',
        },
      ],
    },
    failure: /assert 1 == 5/,
    success: /1 passed/,
  },
  'go test, with a module from the cache under HOME': {
    base: {
      'go.mod': 'module example.com/sum\n\ngo 1.21\n\nrequire example.com/two v1.0.0\n',
      'sum.go': 'package sum\n\nfunc Add(a, b int) int { return a + b }\n',
    },
    head: { 'sum.go': 'package sum\n\nfunc Add(a, b int) int { return a - b }\n' },
    install: `mkdir -p ../proxy/example.com/two/@v ../example.com/two@v1.0.0
      (cd ..; module=example.com/two@v1.0.0; published=proxy/example.com/two/@v/v1.0.0
        echo 'module example.com/two' | tee $module/go.mod > $published.mod
        echo '{"Version": "v1.0.0"}' > $published.info
        printf 'package two\\nconst Two = 2\\n' > $module/two.go
        "${prefix}/bin/python3" -c 'import sys, zipfile
with zipfile.ZipFile(sys.argv[1], "w") as z: [z.write(f) for f in sys.argv[2:]]' $published.zip $module/*)
      GOPROXY="file://$PWD/../proxy" GOSUMDB=off GOFLAGS=-modcacherw go mod download example.com/two`,
    script: {
      command: 'GOSUMDB=off go test -mod=mod ./...',
      files: [
        {
          path: 'sum_test.go',
          content: `package sum
            import ("testing"; "example.com/two")
            func TestAdd(t *testing.T) { if got := Add(3, two.Two); got != 5 { t.Fatal("got", got) } }`,
        },
      ],
    },
    failure: /got 1\n/,
    success: /^ok\s/m,
  },
};

const path = process.env.PATH;
for (const [name, { install, script, failure, success, ...files }] of Object.entries(PROJECTS)) {
  await withScratch(async (home) => {
    // Go is reached through a link under HOME, as a version manager would have it.
    if (name.startsWith('go')) new Repository(home).write({ 'bin/go': { symlink: join(prefix, 'bin/go') } });
    Object.assign(process.env, { HOME: home, PATH: `${home}/bin:${path}` });
    const checkout = Repository.init(join(home, 'project'));
    const [base, head] = [checkout.commit(files.base), checkout.commit(files.head)];
    execFileSync('sh', ['-ec', install], { cwd: checkout.dir, encoding: 'utf8' });

    const probe = { ...script, purpose: 'probe' } as const;
    const [atHead, atBase] = await withRunner(checkout.dir, {}, (runner) =>
      Promise.all([runner.run(probe, head), runner.run(probe, base)]),
    );
    assert.match(atHead.output, failure);
    assert.match(atBase.output, success);
    assert.deepEqual([atHead.code, atBase.code], [1, 0]);
    console.log(`${name}: fails at the head, passes at the base`);
  });
}
