// What we say of a finding in its thread. A person's words and a model's are escaped like any other.
import type { Finding } from '../findings/finding.js';
import type { Reconsideration } from '../review/reconsider.js';
import { capitalised, clip, count, paragraphs } from '../system/text.js';
import { codeBlock, codeSpan, inline } from './escape.js';
import { fixStatus } from './finding-text.js';
import { markdown } from './style.js';

const OVERRULE = 'To overrule the panel, reply `/pr-debate dismiss` with a reason.';

const WHY_IT_STANDS = {
  upheld: '',
  unquoted: 'Most reviewers side with you, but they quoted no code that shows it.',
  'script-fails': 'Most reviewers side with you, but its probe still shows it on this commit.',
  'script-not-run':
    'Most reviewers side with you, but a probe has reproduced it, and cannot be run again here.',
};

export function reconsideredAnswer({ id }: Finding, decided: Reconsideration, by: string): string {
  const { outcome, quotes, asked } = decided;
  const reason = inline(clip(decided.reason, 600));
  if (outcome !== 'refuted') {
    return paragraphs(`**${id} stands.** ${WHY_IT_STANDS[outcome] || reason}`, markdown().small(OVERRULE));
  }
  const [quote] = quotes;
  return paragraphs(
    `**${id} is dismissed.** ${quotes.length} of ${count(asked, 'reviewer')} checked ${inline(by)}'s reply, and the code bears it out. ${reason}`,
    quote && `In ${codeSpan(quote.path)}:`,
    quote && codeBlock(clip(quote.evidence, 1000)),
  );
}

export function limitAnswer({ id }: Finding): string {
  return `**${id} stands.** It has been reconsidered twice, which is the limit. ${OVERRULE}`;
}

/** For a finding that was fixed, or that no person dismissed. */
export function endingAnswer({ id, outcome, reason }: Finding): string {
  return `**${id} is ${outcome}.** ${inline(clip(reason, 600))}`;
}

export function fixAnswer(findings: readonly Finding[]): string {
  const style = markdown();
  const answers = findings.map((finding) => {
    const { id, outcome, fix } = finding;
    const patch =
      fix.status === 'offered' && fix.patch !== undefined && codeBlock(clip(fix.patch, 8000), 'diff');
    const status = fixStatus(style, finding) || 'the summary says why';
    return outcome === 'fixed' && fix.status === 'committed'
      ? `**${id} is fixed** in ${status}.`
      : paragraphs(`**${id} is not fixed.** ${capitalised(status)}`, patch);
  });
  return paragraphs(...answers);
}
