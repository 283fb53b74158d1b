// Takes into the record those of our answers that it lacks. Every run does so alike, so any may be the last to write.
import { bySeverity, fingerprintsOf, type Finding } from '../../findings/finding.js';
import { after, reopen } from '../../findings/lifecycle.js';
import { groupBy, unique } from '../../system/lists.js';
import type { PostedAnswer, Ruling } from './answer-tag.js';
import type { History } from './record.js';
import { byDay } from './spending.js';
import type { Summary } from './summary.js';

export const MOST_RECONSIDERATIONS = 2;

export interface Answers {
  readonly all: readonly PostedAnswer[];
  /** Those that count, and that no written record has taken in. */
  readonly pending: readonly PostedAnswer[];
  /** Those that runs at the same moment have posted twice, or past the limit. The next writer deletes them. */
  readonly surplus: readonly PostedAnswer[];
}

/** There are several summaries only after runs that each found none, so their histories add up. */
export function historyIn(summaries: readonly Summary[]): History {
  const histories = summaries.flatMap(({ record, comment }): History | [] => {
    // Version 1 kept no cost.
    const spending = [{ day: comment.updated_at.slice(0, 10), runs: 1, usd: 0, unpriced: 1 }];
    return record ? (record.history ?? { spending, answers: [], reconsidered: [] }) : [];
  });
  return {
    spending: byDay(histories.flatMap(({ spending }) => spending)),
    answers: unique(histories.flatMap(({ answers }) => answers)),
    reconsidered: histories.flatMap(({ reconsidered }) => reconsidered),
  };
}

export function takeIn(
  all: readonly PostedAnswer[],
  written: History,
): { answers: Answers; history: History } {
  const surplus = [...groupBy(all, ({ key, head }) => key + head).values()].flatMap((same) =>
    same.toSorted((a, b) => Number(a.failed ?? false) - Number(b.failed ?? false) || a.id - b.id).slice(1),
  );
  const unwritten = all.filter(({ id }) => !written.answers.includes(id));
  const reconsidered = [...written.reconsidered];
  for (const answer of unwritten.filter((one) => !surplus.includes(one))) {
    if (answer.ruling?.kind !== 'refuted' && answer.ruling?.kind !== 'upheld') continue;
    const { fingerprint } = answer.ruling.finding;
    const times = reconsidered.filter((other) => other === fingerprint).length;
    if (times < MOST_RECONSIDERATIONS) reconsidered.push(fingerprint);
    else surplus.push(answer);
  }
  const noted = unwritten.filter(({ ruling, spending }) => ruling ?? spending);
  return {
    answers: { all, pending: noted.filter((answer) => !surplus.includes(answer)), surplus },
    history: {
      spending: byDay([...written.spending, ...noted.flatMap(({ spending = [] }) => spending)]),
      answers: [...written.answers, ...noted.map(({ id }) => id)],
      reconsidered,
    },
  };
}

export function isRulingOn(finding: Finding, ruling: Ruling | undefined): boolean {
  return (
    ruling !== undefined &&
    'finding' in ruling &&
    fingerprintsOf(finding).includes(ruling.finding.fingerprint)
  );
}

/** A ruling is on the finding as it was then, and does not cover one that a review has since made worse. */
export function withRuling(finding: Finding, ruling: Ruling | undefined): Finding {
  if (!isRulingOn(finding, ruling) || (ruling?.kind !== 'dismissed' && ruling?.kind !== 'refuted')) {
    return finding;
  }
  const isNewlyShown = ruling.kind === 'refuted' && finding.reproduced === true && !ruling.finding.reproduced;
  if (isNewlyShown || bySeverity(finding.severity, ruling.finding.severity) < 0) return finding;
  // All that a resolved thread tells is that the finding ended. The ruling knows how.
  return after(finding.ended?.by === 'thread' ? reopen(finding, '') : finding, ruling);
}
