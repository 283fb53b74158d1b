import { reviewableFiles, type Change, type ChangedFile } from '../change/change.js';
import type { TeamRules } from '../context/rules.js';
import { digest } from '../findings/digest.js';
import type { EventOf } from '../findings/events.js';
import type { Settings } from '../settings/schema.js';

type Covered = EventOf<'reviewed'>['coverage'];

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

/** Tells which files earlier reviews still cover. A file's key changes with its patch, its rules and the settings. */
export class Coverage {
  private readonly basis: string;

  constructor(
    private readonly earlier: readonly Covered[],
    private readonly scope: { settings: Settings; rules: TeamRules; subject: { baseName: string } },
    /** What this run would do beyond reading once. A review that did less covers nothing. */
    private readonly wanted: { looksTwice: boolean; runsCode: () => Promise<boolean> },
  ) {
    const { settings, rules, subject } = scope;
    const values = SHAPE_A_REVIEW.map((key) => settings[key]);
    this.basis = digest(values, rules.checklist, subject.baseName, ...settings.sharedDigests);
  }

  /** The files that need a review. */
  async pending(change: Change): Promise<ChangedFile[]> {
    const { looksTwice, runsCode } = this.wanted;
    const mustRun = this.earlier.some(({ ranCode }) => !ranCode) && (await runsCode());
    const enough = this.earlier.filter(
      (one) => (one.ranCode || !mustRun) && (one.lookedTwice || !looksTwice),
    );
    const files = reviewableFiles(change);
    const keys = files.map(this.key);
    if (enough.some(({ all }) => all === digest(keys))) return [];
    const covered = new Set(enough.flatMap((one) => one.files));
    return files.filter((_, i) => !covered.has(keys[i] ?? ''));
  }

  /** What is covered once this run has read all but the unread files. */
  async coveredAfterRun(change: Change, unread: ReadonlySet<string>, isReused: boolean): Promise<Covered> {
    const { looksTwice, runsCode } = this.wanted;
    const files = reviewableFiles(change)
      .filter(({ path }) => !unread.has(path))
      .map(this.key);
    // A run that reuses its verdict need not open the sandbox to learn this.
    const ranCode = (isReused && this.earlier.every((one) => one.ranCode)) || (await runsCode());
    return { files, all: digest(files), ranCode, lookedTwice: looksTwice };
  }

  private readonly key = (file: ChangedFile): string =>
    digest(this.basis, file.digest, this.scope.rules.for(file.path));
}
