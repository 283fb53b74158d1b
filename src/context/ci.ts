import type { FailedCheck } from '../change/subject.js';
import { failingPart } from '../system/failing-part.js';
import { unique, uniqueBy } from '../system/lists.js';
import { clip, oneLine, paragraphs } from '../system/text.js';
import { failureNote, firstOf, noteOf } from './note.js';
import { NOTHING, remarkLine, type ContextScope, type Reading } from './source.js';

/** Each log costs a request, and the jobs of a matrix mostly fail alike. */
const MOST = { checks: 8, logs: 2, annotations: 10, summary: 1000, log: 6000 };

/** The checks that have already failed. */
export async function readChecks({ subject }: ContextScope): Promise<Reading> {
  const { items = [], failures = [] } = (await subject.failedChecks?.()) ?? {};
  const notes = failures.map(({ item, error }) => failureNote(item, error));
  const checks = firstOf(items, MOST.checks, 'failed checks', notes);
  const jobs = checks.filter(({ log }) => log);
  // `test (20)` and `lint` come before `test (22)`.
  const logged = unique([...uniqueBy(jobs, ({ name }) => name.split(' (')[0]), ...jobs]).slice(0, MOST.logs);

  const shown = await Promise.all(checks.map((check) => describe(check, logged.includes(check))));
  notes.push(...shown.flatMap((own) => own.notes));
  const remarks = items.flatMap(({ annotations }) => annotations);
  return { text: paragraphs(...shown.map(({ text }) => text)), notes, remarks };
}

async function describe(check: FailedCheck, withLog: boolean): Promise<Reading> {
  const { summary, annotations, log } = check;
  const name = clip(oneLine(check.name), 200);
  const isWhole = annotations.length <= MOST.annotations && summary.length <= MOST.summary;
  const note = isWhole ? noteOf(name) : noteOf(name, 'cut', 'only the start of its report is shown');
  const lines = [clip(summary, MOST.summary), ...annotations.slice(0, MOST.annotations).map(remarkLine)];
  const { text, notes } = log ? await readLog(`log of ${name}`, withLog ? log : undefined) : NOTHING;
  return { text: [`=== ${name}`, ...lines, text].filter(Boolean).join('\n'), notes: [note, ...notes] };
}

async function readLog(item: string, read: FailedCheck['log']): Promise<Reading> {
  if (!read) return { text: '', notes: [noteOf(item, 'cut', `only ${MOST.logs} logs are read`)] };
  try {
    const log = (await read()).trim();
    const text = failingPart(log, MOST.log);
    return { text, notes: [text === log ? noteOf(item) : noteOf(item, 'cut', 'only its failing part')] };
  } catch (error) {
    return { text: '', notes: [failureNote(item, error)] };
  }
}
