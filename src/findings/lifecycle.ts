// Every way in which a finding ends or reopens after its first review. Nothing else changes its outcome.
//
//   From open, by                            to          and open again by
//   rechecked, with enough refutations       fixed       code-back, raised-again
//   committed, code-left, superseded         fixed       code-back, raised-again
//   excluded                                 dismissed   included, raised-again
//   dismissed, by a person                   dismissed   raised-again, and worse than it was
//   refuted, on a person's reply             dismissed   quote-gone, raised-again and worse or reproduced
//   not-raised-again, if it is lesser        dismissed   raised-again
import { bySeverity, evidenceOf, isLive, withOutcome, type Finding, type Quote } from './finding.js';
import { isTelling, squeeze } from './ground.js';
import { isBlocker } from './verdict.js';

export interface Refutation {
  readonly reason: string;
  /** The quote, if it is telling code that has changed since the finding was last confirmed. */
  readonly guard?: string;
}

export type LifeEvent =
  /** Its file is no longer part of the change, and its code has moved to no other. */
  | { readonly kind: 'code-left' }
  /** Its code was rewritten, and a complete review of the new code did not raise it. */
  | { readonly kind: 'superseded' }
  | { readonly kind: 'code-back' }
  | { readonly kind: 'excluded'; readonly reason: string }
  | { readonly kind: 'included' }
  | {
      readonly kind: 'rechecked';
      readonly commit: string;
      readonly codeIsGone: boolean;
      /** How many were asked. While the code is there, all of them must refute it. */
      readonly asked: number;
      readonly refutations: readonly Refutation[];
    }
  | { readonly kind: 'committed'; readonly commit: string }
  | { readonly kind: 'dismissed'; readonly by: string; readonly reason: string }
  /** The panel has agreed with a person's reply, and quoted the code that bears it out. */
  | { readonly kind: 'refuted'; readonly by: string; readonly reason: string; readonly quotes: Quote[] }
  | { readonly kind: 'quote-gone' }
  | { readonly kind: 'raised-again'; readonly as: Finding }
  | { readonly kind: 'not-raised-again' };

/** The finding after an event. An event that does not apply to its state leaves it as it is. */
export function after(finding: Finding, event: LifeEvent): Finding {
  if (event.kind === 'raised-again') return raisedAgain(finding, event.as);
  return isLive(finding) ? whileOpen(finding, event) : whileEnded(finding, event);
}

function whileOpen(finding: Finding, event: LifeEvent): Finding {
  const end = (outcome: Finding['outcome'], reason: string, ended: Finding['ended']): Finding => ({
    ...withOutcome(finding, outcome, reason),
    ended,
  });
  switch (event.kind) {
    case 'code-left':
      return end('fixed', 'Its file is no longer under review.', {
        by: 'leaving',
      });
    case 'superseded':
      return end('fixed', 'Its code had been rewritten by the time it was reported.', { by: 'recheck' });
    case 'excluded':
      return end('dismissed', event.reason, { by: 'settings' });
    case 'rechecked': {
      const { codeIsGone, refutations, asked, commit } = event;
      const guards = refutations.flatMap(({ guard }) => guard ?? []);
      const [first] = refutations;
      if (!first || (!codeIsGone && guards.length < asked)) return finding;
      const reason = `Gone at ${commit.slice(0, 7)}: ${first.reason}`;
      return end('fixed', reason, { by: 'recheck', guards: codeIsGone ? undefined : [...new Set(guards)] });
    }
    case 'committed':
      return end('fixed', `Fixed in ${event.commit.slice(0, 7)}.`, {
        by: 'commit',
        guards: guardsInPatch(finding),
      });
    case 'dismissed':
      return { ...end('dismissed', event.reason, undefined), dismissedBy: event.by };
    case 'refuted':
      return {
        ...end('dismissed', event.reason, { by: 'reply', quotes: event.quotes }),
        dismissedBy: event.by,
      };
    case 'not-raised-again':
      return isBlocker(finding) || finding.reproduced
        ? finding
        : end('dismissed', 'A fresh review of the file did not raise it again.', { by: 'review' });
    default:
      return finding;
  }
}

function whileEnded(finding: Finding, event: LifeEvent): Finding {
  if (event.kind === 'included' && finding.ended?.by === 'settings') {
    return reopen(finding, 'The settings no longer exclude it.');
  }
  if (event.kind === 'quote-gone' && finding.ended?.by === 'reply') {
    return reopen(finding, 'The code that refuted it has changed.');
  }
  if (event.kind !== 'code-back' || finding.outcome !== 'fixed') return finding;
  const reason = 'The code is back as it was.';
  if (finding.fix.status !== 'committed') return reopen(finding, reason);
  const fix = { ...finding.fix, status: 'withdrawn' as const, reason: 'it was taken out of the branch' };
  return { ...reopen(finding, reason), fix, fixTakenOut: true };
}

/** A second opinion may make a blocker worse, but never milder: otherwise re-runs would be a lottery. */
function raisedAgain(then: Finding, now: Finding): Finding {
  const worsening = bySeverity(then.severity, now.severity);
  if (then.dismissedBy !== undefined && !(isLive(now) && overturns(now, then))) return then;
  if (!isLive(now) && (isLive(then) || (then.ended !== undefined && then.ended.by !== 'threshold'))) {
    return then;
  }

  const seen = { ...now.seen, patches: [...new Set([...then.seen.patches, ...now.seen.patches])] };
  // A probe is not taken back by a review that brings none, or a weaker one.
  const isWeaker = (then.reproduced && !now.reproduced) || (then.regression && !now.regression);
  const shown = evidenceOf(isLive(then) && isWeaker ? then : now);
  // Nor does a sandbox that has appeared since put it under a milder rule.
  const runnable = isLive(then) && !then.runnable ? undefined : now.runnable;
  if (isBlocker(then) && !(isBlocker(now) && worsening >= 0)) {
    const { startLine, endLine, removed, evidence, quoteAt } = now;
    return { ...then, startLine, endLine, removed, evidence, quoteAt, seen, ...shown };
  }
  const { id, fingerprint, aliases, fix, fixTakenOut } = then;
  const renewed = { ...now, id, fingerprint, aliases, fix, fixTakenOut, seen, ...shown, runnable };
  return then.outcome === 'fixed' ? reopen(renewed, 'Raised again after its fix.') : renewed;
}

/** Whether a dismissal no longer covers the finding as it is now. A script outweighs a reply, but not a command. */
export function overturns(now: Finding, dismissed: Finding): boolean {
  const isNewlyShown = dismissed.ended?.by === 'reply' && now.reproduced === true && !dismissed.reproduced;
  return isNewlyShown || bySeverity(dismissed.severity, now.severity) > 0;
}

export function reopen(finding: Finding, reason: string): Finding {
  const disputed = !finding.stands && finding.votes.some(({ choice }) => choice === 'refute');
  const outcome = disputed ? 'escalated' : 'open';
  return { ...withOutcome(finding, outcome, reason), ended: undefined, dismissedBy: undefined };
}

/** The lines that our fix adds. Undefined when it rewrites the quoted code itself. */
export function guardsInPatch({ fix: { patch = '' }, evidence, removed }: Finding): string[] | undefined {
  const linesAfter = (pattern: RegExp): string[] => [...patch.matchAll(pattern)].map(([, text = '']) => text);
  const holdsQuote = (lines: string[]): boolean => squeeze(lines.join('')).includes(squeeze(evidence));
  const [before, fixed] = [linesAfter(/^(?!--- )[ -](.*)/gm), linesAfter(/^(?!\+\+\+ )[ +](.*)/gm)];
  if (removed ? holdsQuote(fixed) : holdsQuote(before) && !holdsQuote(fixed)) return undefined;
  return linesAfter(/^\+(?!\+\+ )(.*)/gm)
    .filter(isTelling)
    .slice(0, 3);
}
