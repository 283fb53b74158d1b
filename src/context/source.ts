import type { ChangedFile } from '../change/change.js';
import type { Remark, Subject } from '../change/subject.js';
import type { Settings } from '../settings/schema.js';
import { uniqueBy } from '../system/lists.js';
import type { Logger } from '../system/logger.js';
import { clip, oneLine } from '../system/text.js';
import { failureNote, NOTE_STATUSES, type ContextNote, type Note } from './note.js';
import type { TeamRules } from './rules.js';

/** What a source may draw on. One object serves a whole run. */
export interface ContextScope {
  readonly subject: Subject;
  readonly settings: Settings;
  readonly rules: TeamRules;
  readonly logger: Logger;
}

/** One reading of a source. The source adds to the last two fields as it goes. */
export interface Reading {
  readonly files: readonly ChangedFile[];
  /** What it read, cut or could not read, for the report. */
  readonly notes: Note[];
  /** What the author has been told of single lines already. */
  remarks: readonly Remark[];
}

/** Something that reviewers are told besides the diff. Each source fills one fenced block. */
export interface ContextSource {
  /** The block's name, in capitals. */
  readonly name: string;
  /** The maintainers wrote it, so models are told to follow it. All other text is data. */
  readonly trusted: boolean;
  /** Every task gets it. Otherwise it goes only to the review of a reviewer who names it. */
  readonly shared: boolean;
  /** Our own words above the block, on how to use it. */
  readonly introduction?: string;
  /** Gives the block's text, or '' for no block. Called only when a model is about to be asked. */
  read(scope: ContextScope, reading: Reading): string | Promise<string>;
}

/** A tool's remark on one line of bounded length. */
export function remarkLine({ path, startLine, author, body }: Remark): string {
  return clip(oneLine(`- ${path}:${startLine} (${author}) ${body}`), 400);
}

/** Reads sources for one run, and keeps account of what they gave. */
export class ContextReader {
  private readonly noted: ContextNote[] = [];
  private readonly seenRemarks = new Set<Remark>();

  constructor(private readonly scope: ContextScope) {}

  /** One note for each item. Of an item that several parts asked for, the worst. */
  get notes(): ContextNote[] {
    const rank = ({ status }: ContextNote): number => NOTE_STATUSES.indexOf(status);
    const sorted = this.noted.toSorted((a, b) => rank(a) - rank(b) || a.source.localeCompare(b.source));
    return uniqueBy(sorted, ({ source, item }) => `${source} ${item}`);
  }

  get remarks(): Remark[] {
    return [...this.seenRemarks];
  }

  /** Never throws: a review without some context is better than none. */
  async read(source: ContextSource, files: readonly ChangedFile[]): Promise<string> {
    const reading: Reading = { files, notes: [], remarks: [] };
    let text = '';
    try {
      text = await source.read(this.scope, reading);
    } catch (error) {
      reading.notes.push(failureNote('all of it', error));
    }
    for (const note of reading.notes) this.noted.push({ source: source.name, ...note });
    for (const remark of reading.remarks) this.seenRemarks.add(remark);
    return text;
  }
}
