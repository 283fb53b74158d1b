import assert from 'node:assert/strict';
import { probe, withRunner } from '../../__tests__/runner/machine.js';
import { start } from '../../__tests__/support/processes.js';
import { Repository } from '../../__tests__/support/repository.js';
import { withScratch } from '../../src/system/files.js';
import { median } from './measure.js';
import { pathOf, source } from './subjects.js';

const filesOf = (count: number, file: (i: number) => [string, string]) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => file(i)));

export async function timed(work: () => Promise<unknown>) {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

/** The seconds that the sandbox adds to a command on two commits. `first` includes opening it and copying both. */
export function measureSandbox(tracked: number, dependencies: number, runs: number) {
  return withScratch(async (folder) => {
    const checkout = Repository.init(folder);
    const base = checkout.commit({
      '.gitignore': 'node_modules\n',
      ...filesOf(tracked, (i) => [pathOf(i), source(100, i)]),
    });
    const commits = [base, checkout.commit({ [pathOf(0)]: source(100, 1) })];
    checkout.write(
      filesOf(dependencies, (i) => [`node_modules/package${i % 1000}/file${i}.js`, `// ${i}\n`]),
    );

    const command = 'cat node_modules/package7/file7.js';
    const script = probe(command, { 'test/repro.js': '' });
    const samples: Record<'first' | 'later', number[]> = { first: [], later: [] };
    for (let run = 0; run < runs; run++) {
      const plain = await timed(() =>
        Promise.all(commits.map(() => start(['sh', '-c', command], folder, {}).done)),
      );
      const began = performance.now();
      await withRunner(folder, {}, async (runner) => {
        const both = async () => {
          const seen = await Promise.all(commits.map((commit) => runner.run(script, commit)));
          assert.deepEqual(
            seen.map(({ output }) => output),
            Array(2).fill('// 7\n'),
          );
        };
        await both();
        samples.first.push((performance.now() - began) / 1000 - plain);
        samples.later.push((await timed(both)) - plain);
      });
    }
    return { first: median(samples.first), later: median(samples.later) };
  });
}
