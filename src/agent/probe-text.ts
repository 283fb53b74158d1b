// A probe's runs at the base and at the head, as reviewers read them.
import {
  caseOf,
  describeExit,
  differs,
  EXIT_CASE,
  type ComparedCase,
  type ProbeRun,
} from '../findings/probe.js';
import { LOADS_NO_CHANGE, NO_CASES } from '../prompts/run-code.js';
import { MOST_CASES } from '../runner/cases.js';
import type { Run } from '../runner/runner.js';
import { failingPart } from '../system/failing-part.js';
import { unique } from '../system/lists.js';
import { clip, count, paragraphs, withCommas, type Optional } from '../system/text.js';
import type { Comparison } from './comparer.js';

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
