import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { TOKEN } from '../support/github-server.js';
import { KEYS } from '../support/model-server.js';
import { ADD, CALCULATOR, knowing, setup, LOADS_ADD } from '../support/setup.js';

/** Fails with the fix, so that its output is reported. In capitals, because the report hides the keys that it knows. */
const showing = (command: string) =>
  `grep -q "a - b" add.js || { { ${command}; } 2>&1 | tr a-z A-Z; exit 1; }`;

test.each([
  ['strict', 'sandbox', /^(unshare|sudo)$/],
  ['off', 'sh', /^none$/],
])(
  'with sandbox: %s, tests see no key and no token, in their environment or in git [needs %s]',
  async (sandbox, _, isolation) => {
    const world = await setup(
      { '.github/pr-debate.yml': 'test-env: [WANTED, COPY]' },
      CALCULATOR,
      knowing(ADD),
    );
    world.checkout();
    const included = join(world.dir, 'git-credentials.config');
    writeFileSync(included, `[http "https://example.com/"]\n\textraheader = AUTHORIZATION: basic ${TOKEN}\n`);
    world.workspace.git('config', `includeIf.gitdir:${world.workspace.dir}/.git.path`, included);
    // In the sandbox, these are only its own processes.
    const others =
      sandbox === 'strict' ? `cat ${included} /proc/[0-9]*/environ | tr '\\0' '\\n' | sort -u` : ':';
    const { report } = await world.start({
      inputs: { sandbox, 'test-command': showing(`{ env; git config --list; ${others}; } | grep -v ^PATH=`) },
      env: { WANTED: 'passed-on', UNWANTED: 'held-back', COPY: KEYS.anthropic },
      checkout: 'keep',
    }).finished;

    const seen = report.findings[0]!.fix.output;
    expect([seen, report.tests!.isolation]).toEqual([
      expect.stringContaining('WANTED=PASSED-ON'),
      expect.stringMatching(isolation),
    ]);
    expect(seen).not.toMatch(
      new RegExp(
        [TOKEN, KEYS.anthropic, 'held-back', 'INPUT_', 'GITHUB_OUTPUT', 'extraheader'].join('|'),
        'i',
      ),
    );
  },
);

test('on a machine with no sandbox nothing runs or is pushed, and the message names the cause and the setting [needs setpriv]', async () => {
  const world = await setup({}, CALCULATOR, knowing(ADD));
  const refusing = { executable: '#!/bin/sh\necho "Operation not permitted" >&2; exit 1' };
  world.bare.write({ 'bin/unshare': refusing, 'bin/sudo': refusing });
  const { report } = await world.run({
    inputs: { mode: 'loop', 'test-command': LOADS_ADD },
    env: { PATH: `${world.bare.dir}/bin:${process.env.PATH}` },
  });
  const message = /No sandbox can start here \(Operation not permitted\)\. Allow .* `sandbox: off`/;
  expect([report.warnings, report.scripts?.unavailable]).toEqual([
    [expect.stringMatching(message)],
    expect.stringMatching(message),
  ]);
  expect([report.findings[0]!.fix.status, report.tests, world.github.pushes]).toEqual([
    'offered',
    undefined,
    [],
  ]);
});
