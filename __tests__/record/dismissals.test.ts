// Which code a dismissal holds for.
import { expect, test } from '@jest/globals';
import type { Files } from '../support/repository.js';
import { finding, reviewOf, votes } from '../support/script.js';
import { setupReading } from '../support/setup.js';

const SETTINGS = { '.github/pr-debate.yml': 'mode: review\nreviewers: security' };
const handler = (name: string, parse = 'eval') =>
  `function ${name}(input) {\n  return ${parse}(input);\n}\n${'\n'.repeat(8)}`;
const raising = (name: string, path: string, line: number) => () =>
  reviewOf(
    finding(path, line, 'return eval(input);', `Input of ${name} runs as code`, { severity: 'critical' }),
  );

/** A pull request whose only blocker, in `admin()`, has been dismissed. */
async function dismissed() {
  const world = await setupReading(
    SETTINGS,
    { 'a.js': handler('admin') },
    { review: raising('admin', 'a.js', 2) },
  );
  await world.run({ checkout: 'none' });
  await world.comment('/pr-debate dismiss BUG-001 Admins are trusted.', 'maintainer', { checkout: 'none' });
  const push = async (files: Files, review = () => reviewOf(), choice = 'confirm') => {
    world.push(files);
    world.model.script = { review, recheck: (call) => votes(call, () => ({ choice })) };
    const { findings } = (await world.run({ checkout: 'keep' })).report;
    return findings.map(({ id, outcome }) => `${id} ${outcome}`);
  };
  return { world, push };
}

test('it holds when its function is renamed or moved, and when its lines reach the base', async () => {
  const { world, push } = await dismissed();
  expect(await push({ 'a.js': handler('root') })).toEqual(['BUG-001 dismissed']);
  expect(await push({ 'a.js': handler('admin') + '// Last.\n' })).toEqual(['BUG-001 dismissed']);
  world.author.git('push', '-q', 'origin', 'feature:main');
  expect(await push({ 'b.js': 'other();\n' })).toEqual(['BUG-001 dismissed']);
  expect(await push({ 'a.js': null, 'b.js': handler('admin') })).toEqual(['BUG-001 dismissed']);
});

test('it does not pass to a copy of its line in another function, or in another file', async () => {
  const { push } = await dismissed();
  const copied = { 'a.js': handler('web') + handler('admin') };
  expect(await push(copied, raising('web', 'a.js', 2))).toEqual(['BUG-001 dismissed', 'BUG-002 open']);
  const replaced = { 'a.js': handler('admin', 'JSON.parse'), 'api.js': handler('api') };
  expect(await push(replaced, raising('api', 'api.js', 2))).not.toContain('BUG-001 dismissed');
});

test('once its lines have gone, it comes back only with them', async () => {
  const { push } = await dismissed();
  const fixed = handler('admin', 'JSON.parse');
  expect(await push({ 'a.js': fixed }, undefined, 'refute')).toEqual(['BUG-001 fixed']);
  expect(await push({ 'a.js': fixed + handler('web') }, raising('web', 'a.js', 13))).toEqual([
    'BUG-001 open',
  ]);
  expect(await push({ 'a.js': handler('admin') })).toEqual(['BUG-001 dismissed']);
});
