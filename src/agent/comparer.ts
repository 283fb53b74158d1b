import type { Change } from '../change/change.js';
import { kindOf } from '../change/kinds.js';
import { MODE } from '../change/trees.js';
import type { ProbeResult } from '../findings/behaviour.js';
import { caseOf, compareCases, describeExit, differs, EXIT_CASE } from '../findings/probe.js';
import type { ComparedCase, ProbeRun, Values } from '../findings/probe.js';
import { unloadable } from '../project/ecosystems.js';
import { LOADS_NO_CHANGE, NO_CASES } from '../prompts/run-code.js';
import { MOST_CASES } from '../runner/cases.js';
import type { AddedFile } from '../runner/executor.js';
import type { Run, Runner } from '../runner/runner.js';
import type { Settings } from '../settings/schema.js';
import { decodeText } from '../system/encoding.js';
import { failingPart } from '../system/failing-part.js';
import { unique } from '../system/lists.js';
import { clip, count, paragraphs, withCommas, type Optional } from '../system/text.js';

const MOST_MADE_UNLOADABLE = 200;

export type Probe = Pick<ProbeRun, 'command' | 'files'>;

export interface Comparison extends ProbeResult {
  readonly head: Run;
  readonly base: Run;
}

export const valuesOf = (run: Run): Values => new Map([...run.cases, [EXIT_CASE, describeExit(run)]]);

/** Runs a probe at the base and at the head, and once more to learn whether the result means anything. */
export async function compareProbe(
  runner: Runner,
  { command, files }: Probe,
  change: Change,
  { scope }: Pick<Settings, 'scope'>,
  signal?: AbortSignal,
): Promise<Comparison> {
  // With `scope: all` the change starts from nothing, and there is no base to run in.
  const hasBase = scope !== 'all';
  const runAt = (commit: string, replaced?: AddedFile[]): Promise<Run> =>
    runner.run({ purpose: 'probe', command, files, replaced }, commit, signal);
  const [head, base] = await Promise.all([runAt(change.head), runAt(hasBase ? change.base : change.head)]);
  const isSame = !compareCases(valuesOf(base), valuesOf(head)).some(differs);
  const again = isSame ? head : hasBase ? await runAt(change.head) : base;
  const cases = compareCases(valuesOf(base), valuesOf(head), valuesOf(again));
  const stable = cases.filter(({ isUnstable }) => !isUnstable);

  const showsNoChange = hasBase && stable.length > 1 && !stable.some(differs);
  const replaced = showsNoChange ? await unloadableFiles(change) : [];
  const broken = replaced.length > 0 && valuesOf(await runAt(change.head, replaced));
  const isUnreached = broken && stable.every((one) => broken.get(one.name) === one.head);
  return { head, base, cases, isUnreached, failure: head.status === 'passed' ? '' : errorLine(head) };
}

/** The changed source files, made to fail when they are loaded. */
function unloadableFiles(change: Change): Promise<AddedFile[]> {
  const files = change.files.filter(
    ({ path, after }) => after && kindOf(path) === 'code' && after.mode !== MODE.symlink,
  );
  const made = (files.length > MOST_MADE_UNLOADABLE ? [] : files).map(async ({ path }) => {
    const source = decodeText((await change.bytes(path)) ?? Buffer.alloc(0));
    return { path, content: unloadable(path, source) };
  });
  return Promise.all(made);
}

// How a comparison is described to reviewers.

/** In characters. Output that passes and has no cases is mostly a dependency being read. */
const ROOM = { cases: 8000, failing: 2500, passing: 8000, besideCases: 600 };

/** The cases that differ come first, and the others fill the room that is left. */
function listCases(printed: readonly ComparedCase[]): Optional[] {
  const stable = printed.filter(({ isUnstable }) => !isUnstable);
  const onBoth = stable.filter(({ base, head }) => base !== undefined && head !== undefined);
  const groups = {
    'Cases that differ': onBoth.filter(differs),
    'Only at the base': stable.filter(({ head }) => head === undefined),
    'Only at the head': stable.filter(({ base }) => base === undefined),
    'Unstable, so they show nothing': printed.filter(({ isUnstable }) => isUnstable),
    'The same on both sides': onBoth.filter((one) => !differs(one)),
  };
  let room = ROOM.cases;
  return Object.entries(groups).map(([title, group]) => {
    const lines = group.map(caseLine).filter((line) => (room -= line.length + 1) >= 0);
    if (lines.length < group.length) lines.push(`… and ${withCommas(group.length - lines.length)} more`);
    return group.length > 0 && [`${title} (${withCommas(group.length)}):`, ...lines].join('\n');
  });
}

/** A case that one side did not print has only the other side's value. */
function caseLine({ name, isUnstable, base, head = base }: ComparedCase): string {
  if (isUnstable) return name;
  if (base === undefined || base === head) return `${name} => ${head ?? ''}`;
  return `${name}\n  base: ${base}\n  head: ${head ?? ''}`;
}

export function describeComparison({ head, base, cases, isUnreached }: Comparison): string {
  const printed = cases.filter(({ name }) => name !== EXIT_CASE);
  const outputOf = ({ status, output, cases: own }: Run): string => {
    if (own.size === 0) return failingPart(output, status === 'passed' ? ROOM.passing : ROOM.failing);
    const rest = output.replace(/^.*CASE .*=>.*\n?/gm, '');
    return failingPart(rest, status === 'passed' ? ROOM.besideCases : ROOM.failing);
  };
  const [atHead, atBase] = [outputOf(head), outputOf(base)];
  const dropped = Math.max(head.dropped, base.dropped);
  const isExitUnstable = cases.some(({ name, isUnstable }) => name === EXIT_CASE && isUnstable);
  return paragraphs(
    ...listCases(printed),
    dropped > 0 && `${count(dropped, 'case')} after the first ${withCommas(MOST_CASES)} were not read.`,
    isUnreached && LOADS_NO_CHANGE,
    side(`head${isExitUnstable ? ', though not on a second run' : ''}`, { ...head, output: atHead }),
    side('base', { ...base, output: atBase === atHead && atBase !== '' ? '(The same output.)' : atBase }),
    printed.length === 0 && head.status !== 'passed' && base.status !== 'passed' && NO_CASES,
    (head.status !== 'passed' || base.status !== 'passed' || isUnreached) &&
      unique([...head.hints, ...base.hints]).join('\n'),
  );
}

function side(name: string, seen: Run | ProbeRun['head']): string {
  return [`At the ${name}: ${describeExit(seen)}`, ...(seen.notes ?? []), seen.output].join('\n').trim();
}

/** What an examiner must judge. Only an exit code needs the output to explain it. */
export function describeCase(run: ProbeRun): string {
  const { name, base, head, expected } = caseOf(run);
  if (name === EXIT_CASE) return paragraphs(side('head', run.head), side('base', run.base));
  const values = [`At the base: ${base ?? '(not printed)'}`, `At the head: ${head}`, `Expected: ${expected}`];
  const notes = unique([...(run.head.notes ?? []), ...(run.base.notes ?? [])]);
  return [`Case: ${name}`, ...values, ...notes].join('\n');
}

/** Why a run failed, in one line. A stack trace starts with the line of source that threw, which is not yet the message. */
export function errorLine({ output, status, reason }: Run): string {
  const lines = output
    .split('\n')
    .filter((line) => line.trim() !== '' && !/^\s*(at |throw |raise )/.test(line));
  const line = lines.find((text) => /error\b.*:/i.test(text)) ?? lines.at(-1);
  return status === 'stopped' || line === undefined ? `it ${reason}` : clip(line.trim(), 160);
}
