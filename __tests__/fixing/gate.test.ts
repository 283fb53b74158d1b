import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { gate } from '../../src/fixing/gate.js';

test('the gate keeps exactly the good fixes, and has seen them pass together', async () => {
  const property = fc.asyncProperty(
    fc.array(fc.boolean(), { minLength: 1, maxLength: 9 }),
    async (health) => {
      const fixes = health.map((good, id) => ({ id, good }));
      const green: unknown[] = [];
      const rulings = await gate(fixes, {
        commandsOf: () => ['test'],
        run: (_, applied) => {
          const passed = applied.every(({ good }) => good);
          if (passed) green.push(applied);
          return Promise.resolve({ status: passed ? 'passed' : 'failed', reason: '', output: '' });
        },
      });
      expect(fixes.map((fix) => rulings.get(fix)!.kind === 'passed')).toEqual(health);
      expect(green.at(-1)).toEqual(fixes.filter(({ good }) => good));
    },
  );
  await fc.assert(property, { seed: 3 });
});

test('a suite that starts only with the fix, and then fails, is red and lacks nothing', async () => {
  const rulings = await gate(['fix'], {
    commandsOf: () => ['test'],
    run: (_, applied) =>
      Promise.resolve({ status: applied.length > 0 ? 'failed' : 'could-not-run', reason: '', output: '' }),
  });
  expect(rulings.get('fix')).toMatchObject({ kind: 'red-baseline', run: { status: 'failed' } });
});
