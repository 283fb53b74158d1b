import { failingPart } from '../system/failing-part.js';
import { unique, uniqueBy } from '../system/lists.js';
import { clip, oneLine, paragraphs } from '../system/text.js';
import { failureNote, firstOf, noteOf } from './note.js';
import { remarkLine, type ContextScope, type Reading } from './source.js';

/** Each log costs a request, and the jobs of a matrix mostly fail alike. */
const MOST = { checks: 8, logs: 2, annotations: 10, summary: 1000, log: 6000 };

/** The checks that have already failed. */
export async function readChecks({ subject }: ContextScope, reading: Reading): Promise<string> {
  const { items = [], failures = [] } = (await subject.failedChecks?.()) ?? {};
  const { notes } = reading;
  notes.push(...failures.map(({ item, error }) => failureNote(item, error)));
  reading.remarks = items.flatMap(({ annotations }) => annotations);
  const checks = firstOf(items, MOST.checks, 'failed checks', notes);
  const jobs = checks.filter(({ log }) => log);
  // `test (20)` and `lint` come before `test (22)`.
  const logged = unique([...uniqueBy(jobs, ({ name }) => name.split(' (')[0]), ...jobs]).slice(0, MOST.logs);
  const logs = await Promise.allSettled(logged.map(async ({ log }) => (await log?.())?.trim() ?? ''));

  const texts = checks.map((check) => {
    const { summary, annotations } = check;
    const name = clip(oneLine(check.name), 200);
    const isWhole = annotations.length <= MOST.annotations && summary.length <= MOST.summary;
    notes.push(isWhole ? noteOf(name) : noteOf(name, 'cut', 'only the start of its report is shown'));
    const lines = [clip(summary, MOST.summary), ...annotations.slice(0, MOST.annotations).map(remarkLine)];

    const [item, log] = [`log of ${name}`, logs[logged.indexOf(check)]];
    if (log?.status === 'fulfilled') {
      lines.push(failingPart(log.value, MOST.log));
      notes.push(log.value.length > MOST.log ? noteOf(item, 'cut', 'only its failing part') : noteOf(item));
    } else if (log) notes.push(failureNote(item, log.reason));
    else if (check.log) notes.push(noteOf(item, 'cut', `only ${MOST.logs} logs are read`));
    return [`=== ${name}`, ...lines].filter(Boolean).join('\n');
  });
  return paragraphs(...texts);
}
