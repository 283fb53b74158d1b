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
