import type { Git } from '../change/git.js';
import { matches } from '../change/globs.js';
import { traitsOf } from '../settings/modes.js';
import type { Settings } from '../settings/schema.js';
import { readPackageJson } from '../system/package-json.js';
import { programsRunBy, reachedBy, targetsIn, type Script } from './programs.js';

export interface TestPlan {
  /** The command for the whole repository, and where it was found. */
  readonly main: { readonly command: string; readonly source: string } | undefined;
  /** Whether any path has a command to run. */
  readonly hasCommand: boolean;
  /** Every command that is not `none`, and the recipes of the make targets that they reach. */
  readonly commandLines: readonly string[];
  /** `none` when the gate is turned off for the path, and undefined when no command is known. */
  commandFor(path: string): string | undefined;
  readonly definesTests: (path: string) => boolean;
}

export const NO_TESTS = 'none';

const GUIDES = ['AGENTS.md', 'CLAUDE.md', 'README.md'];
const MAKEFILES = ['GNUmakefile', 'makefile', 'Makefile'];

const RUNNER =
  /^((npm|pnpm|yarn)( run)? test|npx (jest|vitest run|mocha)|node --test|make (test|check)|((uv|poetry) run )?(pytest|python3? -m (pytest|unittest))|go test|cargo (test|nextest run)|composer test|(\.\/)?vendor\/bin\/phpunit|bundle exec (rspec|rake test)|(mvn|\.\/mvnw|\.\/gradlew|dotnet|mix|swift) test)( [\w./=:-]+)*$/;

type Files = ReadonlyMap<string, string>;
/** A file, what it must hold, and the command that follows. */
type Sign = readonly [
  file: string,
  holds: (text: string) => boolean,
  command: string | ((files: Files) => string),
];

const always = (): boolean => true;
const has = (pattern: RegExp) => (text: string) => pattern.test(text);
const target = (name: string): ((text: string) => boolean) =>
  has(new RegExp(`^([\\w-]+ +)*${name}( +[\\w-]+)* *:(?!=)`, 'm'));

function hasTestScript(manifest: string): boolean {
  const { test } = readPackageJson(manifest).scripts;
  if (typeof test !== 'string') return test !== undefined;
  return !/no test specified|^\s*(echo [^&;|]*|true|exit \d)?\s*$/.test(test);
}

const packageManager = (files: Files): string =>
  files.has('yarn.lock') ? 'yarn test' : files.has('pnpm-lock.yaml') ? 'pnpm test' : 'npm test';

export const PYTEST = 'python3 -m pytest';
const SIGNS: readonly Sign[] = [
  ['package.json', hasTestScript, packageManager],
  ['composer.json', hasTestScript, 'composer test'],
  ['phpunit.xml', always, 'vendor/bin/phpunit'],
  ['phpunit.xml.dist', always, 'vendor/bin/phpunit'],
  ['pytest.ini', always, PYTEST],
  ['pyproject.toml', has(/^\[tool\.pytest/m), PYTEST],
  ['setup.cfg', has(/^\[tool:pytest\]/m), PYTEST],
  ['tox.ini', has(/^\[pytest\]/m), PYTEST],
  ['Gemfile', has(/^\s*gem ['"]rspec/m), 'bundle exec rspec'],
  ['go.mod', always, 'go test ./...'],
  ['Cargo.toml', always, 'cargo test'],
  ...MAKEFILES.map((file): Sign => [file, target('test'), 'make test']),
];

/** The files that say what the test command is. */
export const TEST_SIGNS = [...GUIDES, ...SIGNS.map(([file]) => file), 'yarn.lock', 'pnpm-lock.yaml'];

/** Finds the test command on the base branch. It never guesses. */
export async function discoverTests(git: Git, commit: string, settings: Settings): Promise<TestPlan> {
  return planTests(await git.files(commit, TEST_SIGNS), settings);
}

export function planTests(files: Files, settings: Settings): TestPlan {
  const signs: Sign[] = [
    ...(traitsOf(settings).prefersMakeCheck
      ? MAKEFILES.map((file): Sign => [file, target('check'), 'make check'])
      : []),
    ...GUIDES.map((file): Sign => [
      file,
      (text) => commandIn(text) !== '',
      () => commandIn(files.get(file) ?? ''),
    ]),
    ...SIGNS,
  ];
  const [source, , found] =
    signs.find(([file, holds]) => files.has(file) && holds(files.get(file) ?? '')) ?? [];
  const discovered =
    source && found ? { command: typeof found === 'string' ? found : found(files), source } : undefined;
  const main =
    settings.testCommand === undefined
      ? discovered
      : { command: settings.testCommand, source: 'test-command' };

  const byPath = settings.pathInstructions.filter(({ testCommand }) => testCommand !== undefined);
  const commands = [main?.command, ...byPath.map(({ testCommand }) => testCommand)].filter(
    (text) => text !== undefined,
  );
  const scripts = Object.entries(readPackageJson(files.get('package.json')).scripts).map(
    ([name, text]): Script => [name, String(text)],
  );
  const targets = MAKEFILES.flatMap((file) => targetsIn(files.get(file) ?? ''));
  const programs = programsRunBy(commands, [...scripts, ...targets]);
  const real = commands.filter((command) => command.toLowerCase() !== NO_TESTS);
  return {
    main,
    hasCommand: real.length > 0,
    commandLines: real.flatMap((command) => reachedBy([command], /\bmake\b/.test(command) ? targets : [])),
    commandFor: (path) => {
      const command = byPath.findLast((entry) => matches(entry.path, path))?.testCommand ?? main?.command;
      return command?.toLowerCase() === NO_TESTS ? NO_TESTS : command;
    },
    definesTests: (path) =>
      path === main?.source || programs.some((program) => `/${path}`.endsWith(`/${program}`)),
  };
}

/** The first known runner's command that a document shows as code. */
function commandIn(markdown: string): string {
  const code = [...markdown.matchAll(/^```.*\n([^]*?)^```|`([^`\n]+)`|^(?: {4}|\t)(.+)/gm)];
  const lines = code.flatMap(([, block, span, indented]) => (block ?? span ?? indented ?? '').split('\n'));
  const commands = lines.map((line) => line.replace(/^\s*\$ |\s+#.*/g, '').trim());
  return commands.find((command) => RUNNER.test(command) && !/watch|path\/to/.test(command)) ?? '';
}
