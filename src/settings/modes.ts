export const MODES = ['debate', 'review', 'converse', 'loop', 'triage'] as const;
export type Mode = (typeof MODES)[number];

const PLAIN = {
  /** The defaults of `reviewers`, `max-rounds`, `max-fix-lines` and `second-look`. */
  panel: 'debate',
  maxRounds: 0,
  maxFixLines: 20,
  secondLook: false,
  /** It reviews the change. Otherwise it only sorts an earlier review: it writes nothing, and blocks nothing. */
  reviews: true,
  fixes: false,
  /** Starting it by hand is a request for commits. */
  fixesOnDispatch: false,
  /** A fix is committed, marked untested, where no test command can start or reaches it. */
  commitsUntested: false,
  /** One reviewer can look again, with the others' findings in hand. */
  takesSecondLook: false,
  hasAdversary: false,
  /** The summary counts the findings by how far the reviewers agreed. */
  showsAgreement: false,
};

/** How a mode differs. Code outside run/ asks about these, and never compares a mode's name. */
export type ModeTraits = Readonly<typeof PLAIN>;

const TRAITS: Readonly<Record<Mode, ModeTraits>> = {
  debate: { ...PLAIN, maxRounds: 2, fixes: true, showsAgreement: true, takesSecondLook: true },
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
  triage: { ...PLAIN, reviews: false },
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
