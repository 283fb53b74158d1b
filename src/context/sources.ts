import type { ChangedFile } from '../change/change.js';
import { blame, fileHistory } from '../change/history.js';
import { spanOf } from '../change/hunks.js';
import { CI_INTRODUCTION, ISSUES_INTRODUCTION, LINTERS_INTRODUCTION } from '../prompts/context.js';
import { unique } from '../system/lists.js';
import { withoutComments } from '../system/markdown.js';
import { clip, count, oneLine, paragraphs } from '../system/text.js';
import { readChecks } from './ci.js';
import { dismissalsSource } from './dismissals.js';
import { byPriority } from './guides/guides.js';
import { readLinters } from './linters.js';
import { bounded, failureNote, firstOf, noteOf, type Note } from './note.js';
import { pastReviewsSource } from './past-reviews.js';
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
  pastReviewsSource,
  dismissalsSource,
  { name: 'FILES', trusted: false, shared: true, read: noteRenderings },
];

function readDescription({ subject: { title, baseName, description } }: ContextScope): Reading {
  const { text, note } = bounded('title and description', description.trim(), LONGEST.description);
  return { text: `Title: ${title}\nInto: ${baseName}\n\n${text || '(No description.)'}`, notes: [note] };
}

async function readIssues({ subject }: ContextScope): Promise<Reading> {
  const { items = [], failures = [] } = (await subject.issues?.()) ?? {};
  const notes = failures.map(({ item, error }) => failureNote(item, error));
  const texts = firstOf(items, MOST.issues, 'issues', notes).map(({ number, title, body, closes }) => {
    const { text, note } = bounded(`#${number}`, withoutComments(body).trim(), LONGEST.issue);
    notes.push(note);
    return `=== #${number} (${closes ? 'closed by this change' : 'named'}): ${oneLine(title)}\n${text}`;
  });
  return { text: paragraphs(...texts), notes };
}

function readGuidance({ rules }: ContextScope, files: readonly ChangedFile[]): Reading {
  const guides = unique(files.flatMap(({ path }) => rules.guidesFor(path)));
  const noRoom = `left out, as other rules fill the room of ${count(LONGEST.optionalRules, 'character')}`;
  let room = LONGEST.optionalRules;
  const shown = new Set<string>();
  const notes = guides.sort(byPriority).map(({ text, priority, note }) => {
    const size = priority === 0 || shown.has(text) ? 0 : text.length;
    if (size > room) return noteOf(note.item, 'cut', noRoom);
    room -= size;
    shown.add(text);
    return note;
  });
  return { text: paragraphs(...shown), notes: [...notes, ...rules.notes] };
}

function readChecklist({ rules, settings }: ContextScope): Reading {
  return { text: rules.checklist, notes: [noteOf(settings.checklist ?? 'the built-in list')] };
}

/** The log of each file, and the blame of the lines that the change removes. */
async function readHistory({ subject }: ContextScope, files: readonly ChangedFile[]): Promise<Reading> {
  const notes: Note[] = [];
  const older = files.filter(({ before }) => before);
  const entries = firstOf(older, MOST.histories, 'log and blame', notes).map(async ({ path, hunks }) => {
    const log = await fileHistory(subject, path).catch(() => 'Its history could not be read.');
    const spans = hunks.map((hunk) => spanOf(hunk, true)).filter(([first, last]) => first <= last);
    const lines = await blame(subject.change, path, spans.slice(0, MOST.blamedHunks)).catch(() => '');
    return paragraphs(`=== ${path}\n${log}`, clip(lines, LONGEST.blame));
  });
  const all = paragraphs(...(await Promise.all(entries)));
  const { text, note } = bounded('log and blame', all || 'Every file is new.', LONGEST.history);
  return { text, notes: [note, ...notes] };
}

/** The files that the diff does not show byte for byte. It tells reviewers so itself, so this has only notes. */
function noteRenderings(_: ContextScope, files: readonly ChangedFile[]): Reading {
  const noteOn = ({ path, rendering }: ChangedFile): Note[] =>
    rendering ? [{ item: path, ...RENDERING_NOTES[rendering] }] : [];
  return { text: '', notes: files.flatMap(noteOn) };
}
