// What probes showed, as people read it.
import type { Behaviour } from '../findings/behaviour.js';
import type { Finding } from '../findings/finding.js';
import { caseOf, EXIT_CASE, type ProbeRun } from '../findings/probe.js';
import type { Result } from '../run/result.js';
import { clip, count, paragraphs, shortSha, withCommas, type Optional } from '../system/text.js';
import type { Style } from './style.js';

const LONGEST = { output: 2500, cell: 120 };
const MOST_ROWS = 8;

/** Null or undefined where that side did not print the case. */
type Value = string | null | undefined;

function cell(style: Style, value: Value): string {
  if (!value) return value === '' ? 'empty' : 'no result';
  // A table folds runs of white space, and two values may differ in nothing else.
  return style.cell(value.replace(/\t/g, '⇥').replace(/ {2,}/g, (run) => '␣'.repeat(run.length)));
}

/** Long values are shown from near the place where they first differ, or the table would show them as equal. */
function cells(style: Style, ...values: Value[]): string[] {
  const [first = '', ...others] = values.filter((value) => typeof value === 'string');
  const positions = [...Array(first.length + 1).keys()];
  const differsAt = positions.findIndex((i) => others.some((other) => other[i] !== first[i]));
  const start = differsAt > LONGEST.cell / 2 ? differsAt - 20 : 0;
  const shown = (value: string): string => clip((start > 0 ? '…' : '') + value.slice(start), LONGEST.cell);
  return values.map((value) => cell(style, value && shown(value)));
}

/** The case that shows a reproduced finding. */
export function caseTable(style: Style, { script, reproduced }: Finding): Optional {
  if (!reproduced) return undefined;
  if (!script) return style.strong('Reproduced.');
  const { name, base, head, expected } = caseOf(script);
  const row = [name === EXIT_CASE ? 'The probe' : style.cell(name), ...cells(style, base, head, expected)];
  return style.table(['Case', `On ${style.cell(script.baseName)}`, 'Here', 'Expected'], [row]);
}

export function probeFiles(style: Style, { files }: ProbeRun): string[] {
  return files.map(({ path, content }) => `${style.code(path)}\n\n${style.block(content.trimEnd())}`);
}

export function probeFold(style: Style, { script, reproduced }: Finding): Optional {
  if (!script || !reproduced) return undefined;
  const { head } = script;
  const source = paragraphs(...probeFiles(style, script), style.block(script.command, 'sh'));
  const output = caseOf(script).name === EXIT_CASE && clip(head.output, LONGEST.output);
  const printed = output && `Its output here:\n\n${style.block(output)}`;
  const notes = (head.notes ?? []).map((note) => style.text(note));
  return style.fold('The probe', paragraphs(source, printed, ...notes));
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
  if (!behaviour) {
    return whyNotRun && `No code was run, so this review is by reading alone. ${style.text(whyNotRun, 400)}`;
  }
  const asOf = behaviour.commit === headSha ? '' : `, at ${shortSha(behaviour.commit)}`;
  const when = headSha === reviewedSha ? asOf : ', before the fixes';
  return paragraphs(comparisonText(style, behaviour, { when }), idleText(style, behaviour));
}

export function comparisonText(
  style: Style,
  { compared, same, changed, baseName }: Behaviour,
  { when = '', rows: most = MOST_ROWS }: { when?: string; rows?: number },
): string {
  if (compared === 0) return 'No behaviour was compared.';
  const differing = compared - same;
  const counts =
    differing === 0 ? 'all the same' : `${withCommas(same)} the same, ${withCommas(differing)} changed`;
  const rows = changed
    .slice(0, most)
    .map((one) => [style.cell(one.case), ...cells(style, one.base, one.head)]);
  return paragraphs(
    `${style.strong(`${count(compared, 'case')} compared`)} with ${style.code(baseName)}${when}: ${counts}.`,
    rows.length > 0 && style.table(['Case', `On ${style.cell(baseName)}`, 'Here'], rows),
    differing > rows.length &&
      `… and ${withCommas(differing - rows.length)} more${changed.length > rows.length ? ', in the report file' : ''}.`,
  );
}

/** Why some probes compared nothing. */
function idleText(style: Style, { compared, unstable, idle }: Behaviour): string {
  const about = (wanted: string, says: (lastDetail: string) => string): Optional => {
    const probes = idle.filter(({ kind }) => kind === wanted);
    return probes.length > 0 && `${count(probes.length, 'probe')} ${says(probes.at(-1)?.detail ?? '')}.`;
  };
  const sentences = [
    about('failed', (error) => `could not run: ${style.code(error)}`),
    about('unreached', (value) => `loaded no changed file, and gave values such as ${cell(style, value)}`),
    // Beside cases, these are mostly reviewers reading a dependency.
    compared === 0 && about('passed', () => 'passed here, and printed no case'),
    unstable > 0 && `${count(unstable, 'case')} gave another value each time.`,
  ];
  return sentences.filter(Boolean).join(' ');
}
