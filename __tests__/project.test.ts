// Keeps what is written in more than one place in step.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { parse } from 'yaml';
import { SCHEMAS } from '../scripts/published-schemas.js';
import { VENDORS } from '../src/models/providers.js';
import { fileLayer } from '../src/settings/file-layer.js';
import { MODES } from '../src/settings/modes.js';
import { FILE_ONLY_SHAPE, INPUT_SHAPE } from '../src/settings/schema.js';
import { combine, resolveSettings } from '../src/settings/settings.js';
import { kebab } from '../src/settings/values.js';
import { VERSION } from '../src/system/version.js';
import { ADD, CALCULATOR, knowing, setup } from './support/setup.js';
import { ROOT } from './support/world.js';

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const filesIn = (folder: string, ending: string) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).flatMap((path) =>
    path.endsWith(ending) ? join(folder, path) : [],
  );
const action = parse(read('action.yml'));
const pages = ['README.md', 'CHANGELOG.md', ...filesIn('docs', '.md')];

/** The first two columns of the table under a heading of the settings page. */
function documented(heading: string) {
  const section = read('docs/settings.md').split(`## ${heading}\n`)[1]!.split('\n## ')[0]!;
  return new Map(
    [...section.matchAll(/^\| `([\w-]+)` +\| (.*?) *\|/gm)].map(([, key, second]) => [key!, second!]),
  );
}

test("action.yml, the schema and the manual's reference agree on keys and defaults", () => {
  const shared = Object.keys(INPUT_SHAPE).map(kebab);
  const inputsOnly = [
    'config-file',
    'pr-number',
    'github-token',
    'push-token',
    'config-token',
    'working-directory',
    ...VENDORS.flatMap((vendor) => Object.values(vendor).flatMap(({ input }) => input ?? [])),
  ];
  expect(Object.keys(action.inputs)).toEqual([...shared, ...inputsOnly]);
  expect([...documented('Inputs or file').keys()]).toEqual(shared);
  expect([...documented('Inputs only').keys()]).toEqual(inputsOnly);
  expect([...documented('File only').keys()]).toEqual(Object.keys(FILE_ONLY_SHAPE).map(kebab));
  expect([...documented('Outputs').keys()]).toEqual(Object.keys(action.outputs));

  const reference = new Map([...documented('Inputs or file'), ...documented('File only')]);
  for (const [key, value] of Object.entries(combine([])).filter(
    ([name, held]) => typeof held !== 'object' && !/^(maxRounds|maxFixLines|secondLook)/.test(name),
  )) {
    expect([key, reference.get(kebab(key))]).toEqual([key, `\`${value}\``]);
    if (key in INPUT_SHAPE) {
      expect(action.inputs[kebab(key)]).toEqual({
        description: expect.stringContaining(`Default: ${value}.`),
      });
    }
  }
});

test('the published schemas are fresh (npm run schemas), and real files meet them', async () => {
  for (const [path, schema] of Object.entries(SCHEMAS)) expect(JSON.parse(read(path))).toEqual(schema);
  const meets = (name: string, value: unknown) => {
    const ajv = new Ajv({ strict: false });
    return ajv.validate(JSON.parse(read(`docs/schemas/${name}.json`)), value) || ajv.errors;
  };

  const examples = pages.flatMap((page) =>
    [...read(page).matchAll(/```yaml\n(# \.github\/pr-debate\.yml\n[^]*?)```/g)].map(([, text]) => text!),
  );
  expect(examples.length).toBeGreaterThan(2);
  for (const example of examples) {
    expect(() => resolveSettings([fileLayer('the example', example)])).not.toThrow();
    expect(meets('settings', parse(example))).toBe(true);
  }
  expect(meets('settings', { treshold: 1 })).not.toBe(true);

  const { report, outputs } = await (await setup({}, CALCULATOR, knowing(ADD))).run();
  expect([meets('report', report), Object.keys(outputs)]).toEqual([true, Object.keys(action.outputs)]);
});

test("the CLI's version is the package's, and the manual's links lead somewhere", () => {
  expect(VERSION).toBe(JSON.parse(read('package.json')).version);
  const targets = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!http|#)([^)#]+)/g)].map(([, target]) => join(dirname(page), target!)),
  );
  expect(targets.filter((target) => !existsSync(join(ROOT, target)))).toEqual([]);
});

test('imports run one way, in the order of docs/architecture.md, with no cycle', () => {
  const layers = [
    ...read('docs/architecture.md')
      .split('## Layers')[1]!
      .matchAll(/^\| (`[\w./-]+`(?:, )?)+ /gm),
  ].flatMap(([row]) => [...row.matchAll(/`([\w./-]+(?:\/|\.ts))`/g)].map(([, name]) => `src/${name}`));
  const layerOf = (path: string) => layers.findIndex((layer) => path.startsWith(layer));
  const imports = new Map(
    filesIn('src', '.ts').map((path) => [
      path,
      [...read(path).matchAll(/(?:from |import\()'(\.[^']+)\.js'/g)].map(([, target]) =>
        relative('.', join(dirname(path), `${target}.ts`)),
      ),
    ]),
  );
  expect(
    [...imports].flatMap(([path, targets]) =>
      targets.filter((target) => layerOf(target) > layerOf(path)).map((target) => `${path} → ${target}`),
    ),
  ).toEqual([]);

  expect([...imports.keys()].filter((path) => layerOf(path) < 0)).toEqual([]);

  // Peel off the files that import nothing that is left. What remains is in a cycle.
  for (let size = Infinity; imports.size < size;) {
    size = imports.size;
    for (const [path, targets] of imports) {
      if (!targets.some((target) => imports.has(target))) imports.delete(path);
    }
  }
  expect([...imports.keys()]).toEqual([]);
});

test("only run/ and settings/ compare a mode's name", () => {
  const comparison = new RegExp(`mode [!=]== '(${MODES.join('|')})'`, 'i');
  const others = filesIn('src', '.ts').filter((path) => !/^src\/(run|settings)\//.test(path));
  expect(others.filter((path) => comparison.test(read(path)))).toEqual([]);
});

test('__tests__/ mirrors src/', () => {
  const strays = filesIn('__tests__', '.test.ts').filter(
    (path) => !existsSync(join(ROOT, dirname(path).replace('__tests__', 'src'))),
  );
  expect(strays).toEqual([]);
});
