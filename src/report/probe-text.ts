// What probes showed, as people read it.
import type { Behaviour } from '../findings/behaviour.js';
import type { Finding } from '../findings/finding.js';
import { caseOf, EXIT_CASE, type ProbeRun } from '../findings/probe.js';
import type { Result } from '../run/result.js';
import { clip, count, paragraphs, withCommas, type Optional } from '../system/text.js';
import type { Style } from './style.js';

const LONGEST = { output: 2500, cell: 120 };
const MOST_ROWS = 8;

function cell(style: Style, value: string | null | undefined): string {
  if (value === null || value === undefined) return 'no result';
  // A table folds runs of white space, and two values may differ in nothing else.
  return value === ''
    ? 'empty'
    : style.cell(value.replace(/\t/g, '⇥').replace(/ {2,}/g, (run) => '␣'.repeat(run.length)));
}

/** Two long values are shown from near the place where they part, or the table would show them as equal. */
function apart(...values: (string | null | undefined)[]): (string | null | undefined)[] {
  const [first = '', ...others] = values.filter((value) => typeof value === 'string');
  let shared = 0;
  while (
    shared < first.length &&
    others.length > 0 &&
    others.every((other) => other[shared] === first[shared])
  ) {
    shared++;
  }
  const start = shared > LONGEST.cell / 2 && others.some((other) => other !== first) ? shared - 20 : 0;
  return values.map((value) => value && clip((start > 0 ? '…' : '') + value.slice(start), LONGEST.cell));
}

/** The case that shows a reproduced finding. */
export function caseTable(style: Style, { script, reproduced }: Finding): Optional {
  if (!reproduced) return undefined;
  if (!script) return style.strong('Reproduced.');
  const { name, base, head, expected } = caseOf(script);
  return style.table(
    ['Case', `On ${style.cell(script.baseName)}`, 'Here', 'Expected'],
    [
      [
        name === EXIT_CASE ? 'The probe' : style.cell(name),
        ...apart(base, head, expected).map((value) => cell(style, value)),
      ],
    ],
  );
}

export function probeBlocks(
  style: Style,
  { files, command }: ProbeRun,
): { files: string[]; command: string } {
  return {
    files: files.map(({ path, content }) => `${style.code(path)}\n\n${style.block(content.trimEnd())}`),
    command: style.block(command, 'sh'),
  };
}

export function probeFold(style: Style, { script, reproduced }: Finding): Optional {
  if (!script || !reproduced) return undefined;
  const { head } = script;
  const { files, command } = probeBlocks(style, script);
  const body = paragraphs(
    ...files,
    command,
    caseOf(script).name === EXIT_CASE &&
      head.output !== '' &&
      `Its output here:\n\n${style.block(clip(head.output, LONGEST.output))}`,
    ...(head.notes ?? []).map((note) => style.text(note)),
  );
  return style.fold('The probe', body);
}

/** For a status, which has little room. It holds no text from outside. */
export function whatWasChecked({ behaviour, whyNotRun, findings }: Result): Optional {
  const { compared = 0, same = 0 } = behaviour ?? {};
  if (compared > 0) return `Ran ${count(compared, 'case')}, ${withCommas(compared - same)} changed`;
  const hasPassed = behaviour?.idle.some(({ kind }) => kind === 'passed');
  return hasPassed || findings.some(({ reproduced }) => reproduced)
    ? 'Ran probes, compared no case'
    : (behaviour ?? whyNotRun) && 'By reading alone';
}

/** What was run and what it showed, or why nothing was. */
export function behaviourText(style: Style, result: Result): Optional {
  const { behaviour, whyNotRun, headSha, reviewedSha } = result;
  if (behaviour) {
    const asOf = behaviour.commit === headSha ? '' : `, at ${style.commit(behaviour.commit)}`;
    const when = headSha === reviewedSha ? asOf : ', before the fixes';
    return paragraphs(comparisonText(style, behaviour, { when }), idleText(style, behaviour));
  }
  return (
    whyNotRun && `No code was run, so this review is by reading alone. ${style.text(clip(whyNotRun, 400))}`
  );
}

export function comparisonText(
  style: Style,
  { compared, same, changed, baseName }: Behaviour,
  { when = '', rows: mostRows = MOST_ROWS }: { when?: string; rows?: number },
): string {
  if (compared === 0) return 'No behaviour was compared.';
  const differing = compared - same;
  const counts =
    differing === 0 ? 'all the same' : `${withCommas(same)} the same, ${withCommas(differing)} changed`;
  const rows = changed
    .slice(0, mostRows)
    .map((one) => [style.cell(one.case), ...apart(one.base, one.head).map((value) => cell(style, value))]);
  return paragraphs(
    `${style.strong(`${count(compared, 'case')} compared`)} with ${style.code(baseName)}${when}: ${counts}.`,
    rows.length > 0 && style.table(['Case', `On ${style.cell(baseName)}`, 'Here'], rows),
    differing > rows.length &&
      `… and ${withCommas(differing - rows.length)} more${changed.length > rows.length ? ', in the report file' : ''}.`,
  );
}

function idleText(style: Style, { compared, unstable, idle }: Behaviour): string {
  const ofKind = (wanted: string): Behaviour['idle'] => idle.filter(({ kind }) => kind === wanted);
  const [failed, passed, unreached] = [ofKind('failed'), ofKind('passed'), ofKind('unreached')];
  const sentences = [
    failed.length > 0 &&
      `${count(failed.length, 'probe')} could not run: ${style.code(failed.at(-1)?.detail ?? '')}.`,
    unreached.length > 0 &&
      `${count(unreached.length, 'probe')} loaded no changed file, and gave values such as ${cell(style, unreached.at(-1)?.detail)}.`,
    // Beside cases, these are mostly reviewers reading a dependency.
    passed.length > 0 &&
      compared === 0 &&
      `${count(passed.length, 'probe')} passed here, and printed no case.`,
    unstable > 0 && `${count(unstable, 'case')} gave another value each time.`,
  ];
  return sentences.filter(Boolean).join(' ');
}
