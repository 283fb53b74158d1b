// Settings that are valid, but can have no effect beside the others.
import { resolveReviewers, type Reviewer } from '../reviewers/reviewer.js';
import { allOf, type Optional } from '../system/text.js';
import { statedInAll, type Layer } from './layer.js';
import { MODES, runsCode, traitsOf, type ModeTraits } from './modes.js';
import { settingsSchema, type Settings, type Stated } from './schema.js';
import { kebab } from './values.js';

type Rule = (settings: Settings) => Optional;

const DEFAULTS = settingsSchema.parse({});
const HIDES_NEARLY_ALL =
  'threshold is 1, which hides every finding that no reviewer is wholly sure of. Lower it.';

function panelOf({ reviewers, panel, model }: Settings): Reviewer[] {
  return resolveReviewers(reviewers, panel, model);
}

/** Why a run that is allowed to fix will still never do so. */
export function whyNeverFixes(settings: Settings): string | undefined {
  const canAgree = panelOf(settings).length > 1 || runsCode(settings);
  if (settings.mode !== 'debate' || settings.fix === 'off' || canAgree) return undefined;
  return 'A debate with one reviewer and no probes never fixes, because a fix needs reviewers who agree or a case that shows it. Add a reviewer, or set mode to loop.';
}

function onlyIn(applies: (settings: Pick<Settings, 'mode'>) => boolean): Rule {
  const modes = allOf(MODES.filter((mode) => applies({ mode })));
  return (settings) => !applies(settings) && `It works only in ${modes}, and mode is ${settings.mode}.`;
}

const needsTrait = (trait: keyof ModeTraits): Rule =>
  onlyIn((settings) => traitsOf(settings)[trait] === true);
const needsLoop = onlyIn(({ mode }) => mode === 'loop');
const needsFixes: Rule = (s) =>
  needsTrait('fixes')(s) || (s.fix === 'off' && 'It is for fixes, and fix is off.');
const testsAreOff = ({ testCommand }: Settings): boolean => testCommand?.toLowerCase() === 'none';
const hasTests = (s: Settings): boolean =>
  !testsAreOff(s) || s.pathInstructions.some((one) => one.testCommand);
const needsTests: Rule = (s) =>
  needsFixes(s) || (!hasTests(s) && 'It needs tests, and test-command is none.');
const needsExaminer: Rule = (s) =>
  panelOf(s).length === 1 && !traitsOf(s).takesSecondLook && 'One reviewer has nobody to cross-examine.';

/** Why a stated key does nothing. A key that switches off what is off anyway gets no warning. */
const RULES: Partial<Record<keyof Stated, Rule>> = {
  fix: (s) => s.fix !== 'off' && (needsTrait('fixes')(s) || whyNeverFixes(s)),
  maxFixLines: (s) => s.maxFixLines !== traitsOf(s).maxFixLines && needsFixes(s),
  testCommand: (s) => !testsAreOff(s) && needsFixes(s),
  testTimeout: (s) => s.testTimeout !== DEFAULTS.testTimeout && needsTests(s),
  testEnv: (s) => s.testEnv.length > 0 && !(s.services.length > 0 && runsCode(s)) && needsTests(s),
  signCommits: (s) =>
    s.signCommits && (needsFixes(s) || (s.fix === 'suggest' && 'It is for commits, and fix is suggest.')),
  prove: (s) => s.prove && needsTests(s),
  council: (s) => s.council && traitsOf(s).reviews && needsFixes(s),
  maxPasses: (s) => s.maxPasses !== DEFAULTS.maxPasses && (needsLoop(s) || needsFixes(s)),
  stopWhenStalled: (s) => s.stopWhenStalled && needsLoop(s),
  adversary: needsTrait('hasAdversary'),
  blockOn: (s) =>
    s.blockOn === 'reproduced' &&
    !runsCode(s) &&
    'No code is run, so the default applies. Set run-code to true.',
  runCode: (s) => s.runCode === true && needsTrait('reviews')(s),
  secondLook: (s) =>
    s.secondLook &&
    (needsTrait('takesSecondLook')(s) || (s.maxRounds === 0 && 'It needs max-rounds above 0.')),
  maxRounds: (s) => s.maxRounds > 0 && (needsTrait('reviews')(s) || needsExaminer(s)),
  otherBots: (s) => s.otherBots.length > 0 && onlyIn(({ mode }) => mode !== 'loop' && mode !== 'triage')(s),
  checklist: (s) =>
    traitsOf(s).reviews &&
    !panelOf(s).some(({ context }) => context === 'CHECKLIST') &&
    'Only the checklist reviewer reads it. Add checklist to reviewers.',
};

/** A sentence for each key that the layers state, or entry under one, that has no effect. */
export function warningsFor(settings: Settings, layers: readonly Layer[]): string[] {
  const inFlags = statedInAll(layers.filter(({ isCommandLine }) => isCommandLine));
  const inFiles = statedInAll(layers.filter(({ isCommandLine }) => !isCommandLine));
  // A local run without --fix does not make the team's settings for fixes a mistake.
  const fix = settings.fix === 'off' ? (inFiles.fix ?? DEFAULTS.fix) : settings.fix;
  return (Object.keys({ ...inFiles, ...inFlags }) as (keyof Stated)[]).flatMap((key) => {
    if (key === 'threshold' && settings.threshold === 1) return HIDES_NEARLY_ALL;
    const parts = [...partsOf(key, key in inFlags ? settings : { ...settings, fix })];
    return parts.flatMap(([what, why]) => (why ? `${what} has no effect. ${why}` : []));
  });
}

/** The key and each entry under it, with the reason if it does nothing. */
function* partsOf(key: keyof Stated, settings: Settings): Generator<[what: string, why: Optional]> {
  yield [kebab(key), RULES[key]?.(settings)];
  if (key === 'panel' && traitsOf(settings).reviews) {
    const ids = panelOf(settings).map(({ id }) => id);
    for (const id in settings.panel) yield [`panel.${id}`, !ids.includes(id) && `Add ${id} to reviewers.`];
  } else if (key === 'pathInstructions') {
    for (const { path, instructions, testCommand, blockOn } of settings[key]) {
      const remedy = 'Give it instructions, a test-command or block-on.';
      if (testCommand) yield [`The test-command for ${path}`, needsFixes(settings)];
      else yield [`The path-instructions entry for ${path}`, !instructions && !blockOn && remedy];
    }
  } else if (key === 'skipAuthors' || key === 'trustedAuthors' || key === 'otherBots') {
    const remedy = 'Give one login in each item, without a pattern.';
    for (const login of settings[key]) yield [`${login} in ${kebab(key)}`, /[*\s]/.test(login) && remedy];
  }
}
