// Has each installed copy of the CLI review a branch. Usage: installed.ts PATH/TO/pr-debate…
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { start } from '../../__tests__/support/processes.js';
import { World } from '../../__tests__/support/world.js';
import { RED } from '../demo/red.js';
import { BASE } from '../demo/shop.js';

const world = await World.create(BASE, RED.head);
try {
  world.model.script = RED.script;
  for (const program of process.argv.slice(2)) {
    const { code, stdout, stderr } = await start([program], world.author.dir, world.cliEnv).done;
    assert.match(stdout || stderr, /^Changes requested: 3 blockers, 1 other finding/);
    assert.equal(code, 1);
    const megabytes = parseInt(execFileSync('du', ['-sm', join(program, '../..')], { encoding: 'utf8' }));
    assert.ok(megabytes < 15, `The installation takes ${megabytes} MB.`);
    console.log(`${program} (${megabytes} MB): ${stdout.split('\n')[0]}`);
  }
} finally {
  world.close();
}
