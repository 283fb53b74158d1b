import { blame, fileHistory } from '../change/history.js';
import { spanOf } from '../change/hunks.js';
import { CI_INTRODUCTION, ISSUES_INTRODUCTION, LINTERS_INTRODUCTION } from '../prompts/context.js';
import { unique } from '../system/lists.js';
import { withoutComments } from '../system/markdown.js';
import { clip, count, oneLine, paragraphs } from '../system/text.js';
import { readChecks } from './ci.js';
import { readDismissals, readPastReviews } from './earlier-pulls.js';
import { byPriority } from './guides/guides.js';
import { readLinters } from './linters.js';
import { failureNote, firstOf, lengthNote, noteOf } from './note.js';
import type { ContextScope, ContextSource, Reading } from './source.js';

/** In characters. Some repositories keep more optional rules than a model could read beside the diff. */
const LONGEST = { description: 10_000, issue: 6000, optionalRules: 100_000, blame: 3000, history: 40_000 };
const MOST = { issues: 5, histories: 12, blamedHunks: 5 };
const RENDERING_NOTES = {
  'start-only': { status: 'cut', reason: 'large and deleted, so only its start is shown' },
  notebook: { status: 'read', reason: 'without outputs' },
  'windows-1252': { status: 'read', reason: 'not UTF-8, so as Windows-1252' },
} as const;

/** In the order in which prompts show them. */
export const CONTEXT_SOURCES: readonly ContextSource[] = [
  { name: 'PULL_REQUEST', trusted: false, shared: true, read: readDescription },
  { name: 'ISSUES', trusted: false, shared: true, read: readIssues, introduction: ISSUES_INTRODUCTION },
  { name: 'GUIDANCE', trusted: true, shared: true, read: readGuidance },
  { name: 'CI', trusted: false, shared: true, read: readChecks, introduction: CI_INTRODUCTION },
  { name: 'LINTERS', trusted: false, shared: true, read: readLinters, introduction: LINTERS_INTRODUCTION },
  { name: 'CHECKLIST', trusted: true, shared: false, read: readChecklist },
  { name: 'HISTORY', trusted: false, shared: false, read: readHistory },
  { name: 'PAST_REVIEWS', trusted: false, shared: false, read: readPastReviews },
  { name: 'DISMISSALS', trusted: false, shared: true, read: readDismissals },
  { name: 'FILES', trusted: false, shared: true, read: noteRenderings },
];

function readDescription({ subject }: ContextScope, { notes }: Reading): string {
  const text = subject.description.trim() || '(No description.)';
  notes.push(lengthNote('title and description', text, LONGEST.description));
  return `Title: ${subject.title}\nInto: ${subject.baseName}\n\n${clip(text, LONGEST.description)}`;
}

async function readIssues({ subject }: ContextScope, { notes }: Reading): Promise<string> {
  const { items = [], failures = [] } = (await subject.issues?.()) ?? {};
  notes.push(...failures.map(({ item, error }) => failureNote(item, error)));
  const texts = firstOf(items, MOST.issues, 'issues', notes).map(({ number, title, body, closes }) => {
    const text = withoutComments(body).trim();
    notes.push(lengthNote(`#${number}`, text, LONGEST.issue));
    return `=== #${number} (${closes ? 'closed by this change' : 'named'}): ${oneLine(title)}\n${clip(text, LONGEST.issue)}`;
  });
  return paragraphs(...texts);
}

function readGuidance({ rules }: ContextScope, { files, notes }: Reading): string {
  const guides = unique(files.flatMap(({ path }) => rules.guidesFor(path)));
  const noRoom = `left out, as other rules fill the room of ${count(LONGEST.optionalRules, 'character')}`;
  let room = LONGEST.optionalRules;
  const shown = new Set<string>();
  for (const { text, priority, note } of guides.sort(byPriority)) {
    const size = priority === 0 || shown.has(text) ? 0 : text.length;
    notes.push(size > room ? noteOf(note.item, 'cut', noRoom) : note);
    if (size > room) continue;
    room -= size;
    shown.add(text);
  }
  notes.push(...rules.notes);
  return paragraphs(...shown);
}

function readChecklist({ rules, settings }: ContextScope, { notes }: Reading): string {
  notes.push(noteOf(settings.checklist ?? 'the built-in list'));
  return rules.checklist;
}

/** The log of each file, and the blame of the lines that the change removes. */
async function readHistory({ subject }: ContextScope, { files, notes }: Reading): Promise<string> {
  const older = files.filter(({ before }) => before);
  const entries = firstOf(older, MOST.histories, 'log and blame', notes).map(async ({ path, hunks }) => {
    const log = await fileHistory(subject, path).catch(() => 'Its history could not be read.');
    const spans = hunks.map((hunk) => spanOf(hunk, true)).filter(([first, last]) => first <= last);
    const lines = await blame(subject.change, path, spans.slice(0, MOST.blamedHunks)).catch(() => '');
    return paragraphs(`=== ${path}\n${log}`, clip(lines, LONGEST.blame));
  });
  const all = paragraphs(...(await Promise.all(entries)));
  notes.push(lengthNote('log and blame', all, LONGEST.history));
  return clip(all, LONGEST.history) || 'Every file is new.';
}

/** The files that the diff does not show byte for byte. It tells reviewers so itself, so this has only notes. */
function noteRenderings(_: ContextScope, { files, notes }: Reading): string {
  for (const { path, rendering } of files) {
    if (rendering) notes.push({ item: path, ...RENDERING_NOTES[rendering] });
  }
  return '';
}
