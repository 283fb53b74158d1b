import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { bisect } from '../../src/fixing/gate.js';

test('the gate keeps exactly the good fixes, and has seen them pass together', async () => {
  const property = fc.asyncProperty(
    fc.array(fc.boolean(), { minLength: 1, maxLength: 9 }),
    async (health) => {
      const fixes = health.map((good, id) => ({ id, good }));
      let lastGreen: unknown[] = [];
      const { kept, failed } = await bisect(fixes, [], (last, applied) => {
        const passed = applied.every(({ good }) => good);
        if (passed) lastGreen = applied;
        return Promise.resolve(passed ? undefined : last);
      });
      const good = fixes.filter((fix) => fix.good);
      expect([kept, lastGreen, failed]).toEqual([good, good, fixes.filter((fix) => !fix.good)]);
    },
  );
  await fc.assert(property, { seed: 3 });
});
