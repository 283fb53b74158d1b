// A seeded sample of random lives. scripts/lives.ts plays as many as you like.
import { test } from '@jest/globals';
import { bundleDriver, memoryDriver, recordDriver } from '../support/life-drivers.js';
import { play } from '../support/life.js';

test.each([
  ['through the bundle', bundleDriver, 1],
  ['with git and the models in memory', memoryDriver, 8],
  ['on the record alone', recordDriver, 60],
])(
  '%s, the check is never green over a blocker, and never red after a true fix',
  async (_, driver, lives) => {
    for (let seed = 2; seed < lives + 2; seed++) await play(driver, seed, 6);
  },
);
