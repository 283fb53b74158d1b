export const MODES = ['debate', 'review', 'converse', 'loop', 'triage'] as const;
export type Mode = (typeof MODES)[number];

/** How a mode differs. Code outside modes/ asks about these, and never compares a mode's name. */
export interface ModeTraits {
  /** The defaults of `reviewers`, `max-rounds`, `max-fix-lines` and `second-look`. */
  readonly panel: string;
  readonly maxRounds: number;
  readonly maxFixLines: number;
  readonly secondLook: boolean;
  /** It reviews the change. Otherwise it only sorts an earlier review: it writes nothing, and blocks nothing. */
  readonly reviews: boolean;
  readonly fixes: boolean;
  /** Starting it by hand is a request for commits. */
  readonly fixesOnDispatch: boolean;
  /** A fix is committed, marked untested, where no test command can start or reaches it. */
  readonly commitsUntested: boolean;
  /** One reviewer can look again, with the others' findings in hand. */
  readonly takesSecondLook: boolean;
  readonly hasAdversary: boolean;
  /** The summary counts the findings by how far the reviewers agreed. */
  readonly showsAgreement: boolean;
}

const PLAIN = {
  maxRounds: 0,
  maxFixLines: 20,
  secondLook: false,
  reviews: true,
  fixes: false,
  fixesOnDispatch: false,
  commitsUntested: false,
  takesSecondLook: false,
  hasAdversary: false,
  showsAgreement: false,
};

const TRAITS: Readonly<Record<Mode, ModeTraits>> = {
  debate: {
    ...PLAIN,
    panel: 'debate',
    maxRounds: 2,
    fixes: true,
    showsAgreement: true,
    takesSecondLook: true,
  },
  review: { ...PLAIN, panel: 'specialists' },
  converse: {
    ...PLAIN,
    panel: 'pre-landing',
    maxRounds: 4,
    hasAdversary: true,
    secondLook: true,
    takesSecondLook: true,
  },
  loop: {
    ...PLAIN,
    panel: 'fix-loop',
    maxFixLines: 100,
    fixes: true,
    fixesOnDispatch: true,
    commitsUntested: true,
  },
  triage: { ...PLAIN, panel: 'debate', reviews: false },
};

export function traitsOf({ mode }: { readonly mode: Mode }): ModeTraits {
  return TRAITS[mode];
}

/** Whether reviewers are meant to run probes. `auto` means the modes that also run tests. */
export function runsCode(settings: { readonly mode: Mode; readonly runCode: boolean | 'auto' }): boolean {
  const { reviews, fixes } = traitsOf(settings);
  return settings.runCode === 'auto' ? fixes : settings.runCode && reviews;
}

export function looksTwice(settings: { mode: Mode; secondLook: boolean; maxRounds: number }): boolean {
  return traitsOf(settings).takesSecondLook && settings.secondLook && settings.maxRounds > 0;
}
