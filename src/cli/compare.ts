// `pr-debate compare`: a person's own probe, at the base and on the working tree.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { compareProbe, errorLine } from '../agent/comparer.js';
import { Change } from '../change/change.js';
import { commitFiles, openLocal, type NewFile } from '../change/local.js';
import { MODE } from '../change/trees.js';
import { behaviourOf, type Behaviour } from '../findings/behaviour.js';
import { toJson } from '../report/json.js';
import { comparisonText } from '../report/probe-text.js';
import type { Environment } from '../run/context.js';
import { Runner } from '../runner/runner.js';
import { messageOf, UserError } from '../system/errors.js';
import { failingPart } from '../system/failing-part.js';
import { unique } from '../system/lists.js';
import { shellWord } from '../system/text.js';
import { fromTop, openWork } from './local.js';
import { flagLayer, type Flags } from './options.js';
import { formatOf, print, terminalStyle } from './output.js';

const PRINTS_CASES = /CASE .*=>/;

/** Returns the exit code: 1 where a case differs. */
export async function compareCommand(
  words: string[],
  flags: Flags,
  environment: Environment,
): Promise<number> {
  const isJson = formatOf(flags) === 'json';
  const behaviour = await compare(words, flags, environment).catch((error: unknown) => {
    if (isJson) print(toJson({ error: environment.logger.redact(messageOf(error)) }));
    throw error;
  });
  print(isJson ? toJson(behaviour) : comparisonText(terminalStyle(), behaviour, { rows: Infinity }));
  return behaviour.same < behaviour.compared ? 1 : 0;
}

async function compare(words: string[], flags: Flags, { logger, signal }: Environment): Promise<Behaviour> {
  if (words.length === 0) {
    throw new UserError('Name the command after --, as in: pr-debate compare -- node probe.js');
  }
  const work = await openWork(await openLocal(), flags, flagLayer(flags), signal, { ignoresRecord: true });
  const { git, settings, subject, head, committed } = work;
  const files = await probeFiles(subject.change, words);
  const [base, now] = await Promise.all([
    commitFiles(git, subject.change.base, files, 'With the probe'),
    commitFiles(git, head.commit, files, 'With the probe'),
  ]);
  const change = await Change.read(git, base, now, subject.change.selection);

  // One word is a line for the shell.
  const line = words.length === 1 ? words.join('') : words.map(shellWord).join(' ');
  const folder = fromTop(git, '.');
  const probe = { command: folder === '' ? line : `cd ${shellWord(folder)} && ${line}`, files: [] };
  const runner = new Runner({ git, settings, logger, signal });
  const comparison = await compareProbe(runner, probe, change, { scope: 'changes' }, signal).finally(() =>
    runner.close(),
  );
  for (const note of runner.notes.probe) logger.warn(note);
  for (const [side, run] of Object.entries({ base: comparison.base, 'working tree': comparison.head })) {
    if (run.status !== 'passed') logger.warn(`The command failed on the ${side}: ${errorLine(run)}`);
  }

  const commit = head.commit === committed ? committed : `${committed} + uncommitted`;
  const sides = { baseName: subject.baseName, commit };
  const behaviour = behaviourOf([comparison], sides, Infinity);
  if (comparison.isUnreached) {
    throw new UserError(
      'The command prints the same when the changed files cannot be loaded, so it does not run them. If it runs a build, build in the command.',
    );
  }
  if (behaviour.compared === 0) {
    const why =
      behaviour.unstable > 0 ? 'Every case gave another value each time.' : 'The command printed no case.';
    throw new UserError(
      `${why} Print lines such as: CASE an empty cart => 0\n${failingPart(comparison.head.output, 2000)}`.trim(),
    );
  }
  return behaviour;
}

/** The probe must be the same on both sides: the changed files that print cases, and the new ones that the command names. */
async function probeFiles(change: Change, words: readonly string[]): Promise<NewFile[]> {
  const { git } = change;
  const named = words.flatMap((word) => [word, ...word.split(/[\s=]/)]).map((word) => fromTop(git, word));
  const paths = unique([...named, ...change.files.map(({ path }) => path)]);
  const files: NewFile[] = [];
  for (const path of paths.filter((path) => !path.startsWith('../'))) {
    const content = await readFile(join(git.dir, path)).catch(() => undefined);
    if (!content) continue;
    const [file, printsCases] = [change.file(path), PRINTS_CASES.test(content.toString())];
    // A named file that is in neither commit is one that git ignores.
    const isProbe = file
      ? (!file.before && named.includes(path)) || (!file.omitted && printsCases)
      : printsCases && !(await change.bytes(path));
    if (isProbe) files.push({ path, mode: file?.after?.mode ?? MODE.executable, content });
  }
  return files;
}
