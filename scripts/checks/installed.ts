// Installs the CLI with the README's command, from a tarball and from git, and has each copy review a branch.
// Usage: installed.ts NODE NPM… NODE runs each npm, as npm 12 needs a later Node than the CLI does.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { start } from '../../__tests__/support/processes.js';
import { ROOT, World } from '../../__tests__/support/world.js';
import { RED } from '../demo/red.js';
import { BASE } from '../demo/shop.js';

const [node, ...npms] = process.argv.slice(2);
assert.ok(node && npms.length > 0, 'Usage: installed.ts NODE NPM…');
const install = /^npm (install .*) github:\S+$/m.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'))![1]!;

const world = await World.create(BASE, RED.head);
try {
  world.model.script = RED.script;
  for (const npm of npms) {
    // With a home of its own, npm has its default settings.
    const env = { PATH: process.env.PATH, HOME: mkdtempSync(join(world.dir, 'home-')) };
    const run = (...args: string[]) =>
      execFileSync(node, [npm, ...args, '--offline', '--loglevel=error'], {
        cwd: env.HOME,
        env,
        encoding: 'utf8',
      }).trim();
    const sources = { 'a tarball': join(env.HOME, run('pack', ROOT)), git: `git+file://${ROOT}` };

    for (const [name, source] of Object.entries(sources)) {
      const prefix = mkdtempSync(join(world.dir, 'installed-'));
      run(...install.split(' '), source, '--prefix', prefix);
      const { code, stdout, stderr } = await start(
        [join(prefix, 'bin/pr-debate')],
        world.author.dir,
        world.cliEnv,
      ).done;
      assert.match(stdout || stderr, /^Changes requested: 3 blockers, 1 other finding/);
      assert.equal(code, 1);
      const megabytes = parseInt(execFileSync('du', ['-sm', prefix], { encoding: 'utf8' }));
      assert.ok(megabytes < 15, `The installation takes ${megabytes} MB.`);
      console.log(`npm ${run('--version')}, from ${name} (${megabytes} MB): ${stdout.split('\n')[0]}`);
    }
  }
} finally {
  world.close();
}
