// Plays random lives of a pull request, and prints those in which the check is wrong.
// Usage: npx tsx scripts/lives.ts record|memory|bundle COUNT [FIRST-SEED]
import { bundleDriver, memoryDriver, recordDriver } from '../__tests__/support/life-drivers.js';
import { play } from '../__tests__/support/life.js';

const [name = '', count = '100', first = '1'] = process.argv.slice(2);
const driver = { record: recordDriver, memory: memoryDriver, bundle: bundleDriver }[name];
if (!driver) throw new Error('Name a driver: record, memory or bundle.');

let failed = 0;
for (let seed = Number(first); seed < Number(first) + Number(count); seed++) {
  await play(driver, seed, 3 + (seed % 7)).catch((error: unknown) => {
    failed++;
    console.log(String(error));
  });
}
console.log(`${failed} of ${count} lives went wrong.`);
process.exitCode = Math.sign(failed);
