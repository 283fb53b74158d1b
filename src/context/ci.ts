import type { FailedCheck } from '../change/subject.js';
import { CI_INTRODUCTION } from '../prompts/context.js';
import { failingPart } from '../system/failing-part.js';
import { clip, oneLine, paragraphs } from '../system/text.js';
import { failureNote, noteOf, type Note } from './note.js';
import { remarkLine } from './remark-line.js';
import { NOTHING, type ContextSource } from './source.js';

/** Each log costs a request, and the jobs of a matrix mostly fail alike. */
const MOST = { checks: 8, logs: 2, annotations: 10, summary: 1000, log: 6000 };

/** The checks that have already failed. */
export const ciSource: ContextSource = {
  name: 'CI',
  trusted: false,
  shared: true,
  introduction: CI_INTRODUCTION,
  async read({ subject }) {
    if (!subject.failedChecks) return NOTHING;
    const { items, failures } = await subject.failedChecks();
    const checks = items.slice(0, MOST.checks);
    const logged = withUnlikeFirst(checks.filter(({ log }) => log)).slice(0, MOST.logs);
    const shown = await Promise.all(checks.map((check) => describe(check, logged.includes(check))));
    const tooMany = noteOf('failed checks', 'cut', `only ${MOST.checks} of ${items.length} are shown`);
    return {
      text: paragraphs(...shown.map(({ text }) => text)),
      notes: [
        ...shown.flatMap(({ notes }) => notes),
        ...(items.length > checks.length ? [tooMany] : []),
        ...failures.map(({ item, error }) => failureNote(item, error)),
      ],
      remarks: items.flatMap(({ annotations }) => annotations),
    };
  },
};

/** `test (20)` and `lint` before `test (22)`. */
function withUnlikeFirst(checks: readonly FailedCheck[]): FailedCheck[] {
  const job = ({ name }: FailedCheck): string => name.split(' (')[0] ?? '';
  const isRepeat = (check: FailedCheck): number =>
    Number(checks.find((other) => job(other) === job(check)) !== check);
  return checks.toSorted((a, b) => isRepeat(a) - isRepeat(b));
}

async function describe(check: FailedCheck, withLog: boolean): Promise<{ text: string; notes: Note[] }> {
  const { summary, annotations } = check;
  const name = clip(oneLine(check.name), 200);
  const isWhole = annotations.length <= MOST.annotations && summary.length <= MOST.summary;
  const log = check.log && (await readLog(`log of ${name}`, withLog ? check.log : undefined));
  const lines = [
    `=== ${name}`,
    clip(summary, MOST.summary),
    ...annotations.slice(0, MOST.annotations).map(remarkLine),
    log?.text,
  ];
  return {
    text: lines.filter(Boolean).join('\n'),
    notes: [
      isWhole ? noteOf(name) : noteOf(name, 'cut', 'only the start of its report is shown'),
      ...(log ? [log.note] : []),
    ],
  };
}

async function readLog(item: string, read: FailedCheck['log']): Promise<{ text?: string; note: Note }> {
  if (!read) return { note: noteOf(item, 'cut', `left out, as only ${MOST.logs} logs are read`) };
  try {
    const log = (await read()).trim();
    const text = failingPart(log, MOST.log);
    return {
      text,
      note: text === log ? noteOf(item) : noteOf(item, 'cut', 'only its failing part is shown'),
    };
  } catch (error) {
    return { note: failureNote(item, error) };
  }
}
