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

test.each([
  [5631, 'a new fault is not taken for an old one that reads alike'],
  [9630, 'a fault ends with the skipped file that it had moved to'],
])('life %i: %s', (seed) => play(recordDriver, seed, 3 + (seed % 7)));

test('a blocker that the base has fixed ends again when the summary is lost', () =>
  play(memoryDriver, 452, 7));
