import { reviewableFiles, type Change, type ChangedFile } from '../change/change.js';
import type { TeamRules } from '../context/rules.js';
import { digest } from '../findings/digest.js';
import type { Settings } from '../settings/schema.js';

/** Which patches have been fully reviewed and examined, and under which settings. */
export interface Coverage {
  /** One key for each file. */
  readonly files: readonly string[];
  /** One key for them all, which survives when the list is too long to store. */
  readonly all?: string;
}

export const NO_COVERAGE: Coverage = { files: [] };

/** The settings under which the same patch could get other findings. */
const SHAPE_A_REVIEW = [
  'mode',
  'reviewers',
  'threshold',
  'maxRounds',
  'adversary',
  'model',
  'effort',
  'panel',
  'suppress',
  'otherBots',
  'pathFilters',
] as const;

/** Tells what a stored review still covers. A file's key changes with its patch, its rules and the settings. */
export class ReviewCache {
  private readonly basis: string;
  private readonly stored: ReadonlySet<string>;

  constructor(
    readonly coverage: Coverage,
    settings: Settings,
    private readonly rules: TeamRules,
    baseName: string,
  ) {
    const values = SHAPE_A_REVIEW.map((key) => settings[key]);
    // Only when it is asked for, so that the keys stored by a release without this setting still match.
    const scripts = settings.runCode === true ? ['run-code'] : [];
    this.basis = digest(values, rules.checklist, baseName, ...settings.sharedDigests, ...scripts);
    this.stored = new Set(coverage.files);
  }

  readonly pending = (change: Change): ChangedFile[] => {
    const files = reviewableFiles(change);
    const keys = files.map(this.key);
    return digest(keys) === this.coverage.all ? [] : files.filter((_, i) => !this.stored.has(keys[i] ?? ''));
  };

  after(change: Change, unread: ReadonlyMap<string, string>): Coverage {
    const files = reviewableFiles(change)
      .filter(({ path }) => !unread.has(path))
      .map(this.key);
    return { files, all: digest(files) };
  }

  private readonly key = (file: ChangedFile): string =>
    digest(this.basis, file.digest, this.rules.for(file.path));
}
