import assert from 'node:assert/strict';
import { start } from '../../__tests__/support/processes.js';
import { finding, lastRun, reviewOf, runCode, votes } from '../../__tests__/support/script.js';
import { World } from '../../__tests__/support/world.js';
import { median } from './measure.js';
import { timed } from './sandbox.js';
import { pathOf, source } from './subjects.js';

const PROBE = `node -p "'CASE sum => ' + require('./add.js')(1, 2)"`;
const adding = (sum: string) => ({ 'add.js': `module.exports = (a, b) => ${sum};\n` });

/** The seconds that `check` adds to its probe's two runs, on an uncommitted fix in a repository of 500 files. */
export async function measureCheck(runs: number) {
  const others = Object.fromEntries(Array.from({ length: 500 }, (_, i) => [pathOf(i), source(100, i)]));
  const world = await World.create({ ...others, ...adding('a + b') }, adding('a - b'));
  const fault = finding('add.js', 1, 'a - b', 'It subtracts', { case: 'sum', expected: '3' });
  world.model.script = {
    review: (call) => (call.turn === 0 ? runCode(PROBE) : reviewOf({ ...fault, run: lastRun(call) })),
    examine: (call) => votes(call, () => ({ choice: 'confirm', script_shows_it: true })),
  };
  try {
    assert.equal((await world.cli(['--reviewers', 'red'])).code, 1);
    const samples = [];
    for (let run = 0; run < runs; run++) {
      world.author.write(adding(`b + a + 0 * ${run}`));
      const plain = await timed(() => start(['sh', '-c', `${PROBE}; ${PROBE}`], world.author.dir, {}).done);
      const whole = await timed(async () => {
        assert.equal((await world.cli(['check'])).code, 0);
      });
      samples.push(whole - plain);
    }
    return median(samples);
  } finally {
    world.close();
  }
}
