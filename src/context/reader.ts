import type { ChangedFile } from '../change/change.js';
import type { Remark } from '../change/subject.js';
import { failureNote, NOTE_STATUSES, type ContextNote } from './note.js';
import type { ContextScope, ContextSource, Reading } from './source.js';

/** Reads sources for one run, and keeps account of what they gave. */
export class ContextReader {
  private readonly noted = new Map<string, ContextNote>();
  private readonly heard = new Set<Remark>();

  constructor(private readonly scope: ContextScope) {}

  /** One note for each item. Of an item that several parts asked for, the worst. */
  get notes(): ContextNote[] {
    return [...this.noted.values()].sort((a, b) => rank(a) - rank(b) || a.source.localeCompare(b.source));
  }

  get remarks(): Remark[] {
    return [...this.heard];
  }

  /** Never throws: a review without some context is better than none. */
  async read(source: ContextSource, files: readonly ChangedFile[]): Promise<string> {
    let reading: Reading;
    try {
      reading = await source.read(this.scope, files);
    } catch (error) {
      reading = { text: '', notes: [failureNote('all of it', error)] };
    }
    for (const note of reading.notes.map((own) => ({ source: source.name, ...own }))) {
      const key = `${note.source} ${note.item}`;
      if (rank(note) <= rank(this.noted.get(key) ?? note)) this.noted.set(key, note);
    }
    for (const remark of reading.remarks ?? []) this.heard.add(remark);
    return reading.text;
  }
}

function rank({ status }: ContextNote): number {
  return NOTE_STATUSES.indexOf(status);
}
