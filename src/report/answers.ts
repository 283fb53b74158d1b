// What we say in answer to a person. Their words and a model's are escaped like any other.
import type { Finding } from '../findings/finding.js';
import type { Reconsideration } from '../review/reconsider.js';
import { capitalised, clip, count, paragraphs, shortSha } from '../system/text.js';
import { codeBlock, codeSpan, inline, prose } from './escape.js';
import { fixStatus } from './finding-text.js';
import { markdown } from './style.js';

interface Said {
  readonly by: string;
  readonly reason: string;
}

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

export function dismissalAnswer({ id }: Finding, { by, reason }: Said): string {
  return `**${id} is dismissed** by ${inline(by)}: ${inline(reason)}`;
}

/** For a finding that was fixed, or that no person dismissed. */
export function endingAnswer({ id, outcome, reason }: Finding): string {
  return `**${id} is ${outcome}.** ${inline(clip(reason, 600))}`;
}

export function overrideAnswer({ by, reason }: Said, sha: string): string {
  return `**Overridden** by ${inline(by)}, for ${shortSha(sha)} only: ${inline(reason)}`;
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

/** In the conversation, an answer may come far below its question, and so repeats it. */
export function questionAnswer(question: string | undefined, text: string): string {
  return paragraphs(question !== undefined && `> ${inline(clip(question, 300))}`, prose(clip(text, 6000)));
}

export function outageAnswer(detail: string): string {
  return `The reviewers could not answer, so nothing has changed: ${inline(clip(detail, 400))}\n\nRun the job again, or repeat your comment.`;
}
