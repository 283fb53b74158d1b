import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { reviewOf } from '../support/script.js';
import { ADD, CALCULATOR, knowing, MAX, NEG, numbered, setup } from '../support/setup.js';

describe('backtest', () => {
  test('--last replays merged changes, writes each as it arrives, and keeps to the total budget', async () => {
    const world = await setup({}, CALCULATOR, knowing(ADD, MAX));
    world.author.git('checkout', '--quiet', 'main');
    world.author.git('merge', '--quiet', '--no-ff', 'feature', '-m', 'Merge the calculator');
    for (const name of ['a', 'b', 'c']) world.author.commit({ [`${name}.js`]: numbered(3000, name) });
    const out = join(world.dir, 'results.jsonl');
    const args = ['backtest', '--last', '20', '--base', 'main', '--json'];
    const all = await world.cli([...args, '--out', out]);
    expect([all.code, JSON.parse(all.stdout).totals.main]).toMatchObject([
      0,
      { changes: 4, blocked: 1, comments: 2 },
    ]);
    expect(
      readFileSync(out, 'utf8')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).report.verdict),
    ).toEqual(['approve', 'approve', 'approve', 'request_changes']);

    const capped = JSON.parse((await world.cli([...args, '--max-cost-usd', '0.4'])).stdout);
    expect(capped.notRun.length).toBeGreaterThan(0);
    expect(capped.spentUsd).toBeLessThanOrEqual(0.4);
  });

  test('--cases scores against labels, with a second set-up beside the first', async () => {
    const world = await setup({}, CALCULATOR, {
      review: ({ reviewer }) =>
        reviewOf(...(reviewer === 'red' ? [MAX.finding, NEG.finding] : [ADD.finding])),
    });
    const label = (path: string) => ({ path, startLine: 1, endLine: 1 });
    const cases = [
      {
        id: 'calc',
        repo: 'org/author',
        base: 'main',
        head: 'feature',
        defects: [label('add.js'), label('max.js')],
        knownWrong: [label('neg.js')],
      },
    ];
    writeFileSync(join(world.dir, 'cases.json'), JSON.stringify(cases));
    const { stdout } = await world.cli([
      'backtest',
      '--cases',
      '../cases.json',
      '--clones',
      world.dir,
      '--against',
      'reviewers: white',
    ]);
    expect(stdout).toMatch(/^main: 1 of 1 change blocked.*precision 0.67, recall 1.00, F1 0.80$/m);
    expect(stdout).toMatch(/^against: 0 of 1 change blocked.*precision 1.00, recall 0.50, F1 0.67$/m);
    expect(stdout).toContain('A finding matches a label');
  });
});
