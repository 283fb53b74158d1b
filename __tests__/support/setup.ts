import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect } from '@jest/globals';
import type { Report } from '../../src/report/json.js';
import type { Files } from './repository.js';
import { edit, finding, reviewOf, votes, type Call, type Script } from './script.js';
import { World } from './world.js';

const worlds: World[] = [];

// Every test also proves that neither server was sent anything that the real one would refuse.
afterEach(() => {
  const used = worlds.splice(0);
  for (const world of used) world.close();
  expect(used.flatMap(({ github, model }) => [...github.violations, ...model.violations])).toEqual([]);
});

export async function setup(base: Files, head: Files, script: Script = {}) {
  const world = await World.create(base, head);
  world.model.script = script;
  world.fetchesOverHttp = false;
  world.reusesProcesses = process.env.PROCESSES !== 'fresh';
  worlds.push(world);
  return world;
}

/** For a test that is about something else than running code. No probe or test runs, so no sandbox is opened. */
export async function setupReading(...given: Parameters<typeof setup>) {
  const world = await setup(...given);
  world.inputs = { 'run-code': 'false', 'test-command': 'none' };
  return world;
}

export async function until(condition: () => unknown) {
  for (let tries = 0; !condition(); tries++) {
    if (tries > 1500) throw new Error(`Gave up waiting for ${String(condition)}`);
    await sleep(20);
  }
}

export const numbered = (count: number, name = 'v') =>
  Array.from({ length: count }, (_, i) => `const ${name}${i + 1} = ${i + 1};\n`).join('');

/** A bug that a scripted reviewer reports for as long as the diff shows it, and knows how to fix. */
export function bug(
  path: string,
  line: number,
  wrong: string,
  right: string,
  title: string,
  rest: object = {},
) {
  return {
    path,
    wrong,
    right,
    title,
    finding: finding(path, line, wrong, title, rest),
    fix: edit(path, wrong, right),
  };
}
export type Bug = ReturnType<typeof bug>;

export function knowing(...bugs: Bug[]): Script {
  const shows = ({ text }: Call, { wrong }: Bug) =>
    text.split('\n').some((line) => /^\d+ [+ ] /.test(line) && line.includes(wrong));
  const named = (title: string) => bugs.find((known) => known.title === title)!;
  return {
    review: (call) => reviewOf(...bugs.filter((known) => shows(call, known)).map((known) => known.finding)),
    fix: (call) => named(call.findings[0]!.title).fix,
    recheck: (call) =>
      votes(call, ({ title }) =>
        bugs.some((known) => known.title === title && !shows(call, known)) ? 'refute' : 'confirm',
      ),
  };
}

export const onlyRed = (...findings: object[]) => ({
  review: ({ reviewer }: Call) => reviewOf(...(reviewer === 'red' ? findings : [])),
});

export const critical = (known: Bug): Bug => ({
  ...known,
  finding: { ...known.finding, severity: 'critical' },
});

export const ADD = bug('add.js', 1, 'a - b', 'a + b', 'Addition subtracts its operands');
export const MAX = bug('max.js', 1, 'a < b ? a : b', 'a > b ? a : b', 'Maximum picks the smaller number');
export const NEG = bug('neg.js', 1, '(a) => +a', '(a) => -a', 'Negation keeps the sign');

export const CALCULATOR = {
  'add.js': 'exports.add = (a, b) => a - b;\n',
  'max.js': 'exports.max = (a, b) => a < b ? a : b;\n',
  'neg.js': 'exports.neg = (a) => +a;\n',
};

/** A base for tests that are about something else than testing fixes: every fix is committed. */
export const TESTS_OFF = { '.github/pr-debate.yml': 'test-command: none' };
/** Quick commands that load files, and pass with their bugs and without. */
export const LOADS_ADD = 'node -r ./add.js -e 0';
export const LOADS_ALL = 'node -r ./add.js -r ./max.js -r ./neg.js -e 0';

export const outcomes = ({ findings }: Report) =>
  Object.fromEntries(findings.map(({ title, outcome }) => [title, outcome]));
export const findingOf = ({ findings }: Report, { title }: { title: string }) =>
  findings.find((found) => found.title === title)!;
