import { BINS, type Bin } from '../findings/council.js';
import type { Result } from '../run/result.js';
import { traitsOf } from '../settings/modes.js';
import { clip } from '../system/text.js';
import { bullet } from './finding-text.js';
import type { Section } from './sections.js';
import type { Style } from './style.js';

const BIN_TEXT: Readonly<Record<Bin, { title: string; next: string }>> = {
  to_fix: { title: 'To fix', next: 'Fix those under "To fix", or comment `/pr-debate fix`.' },
  to_skip: { title: 'To skip', next: 'Leave those under "To skip".' },
  false_positives: {
    title: 'False positives',
    next: 'Dismiss the false positives: `/pr-debate dismiss ID reason`.',
  },
  human_required: { title: 'Human required', next: 'Have a person decide those under "Human required".' },
};

/** The four bins. They are the body of a triage report, and a folded aside to any other. */
export function councilSections(style: Style, { mode, decisions, findings }: Result): Section[] {
  if (!decisions || decisions.length === 0) return [];
  const isTriage = !traitsOf({ mode }).reviews;
  const bins = BINS.map((bin): Section => {
    const items = decisions.flatMap(({ id, bin: ruled, trigger, votes }) => {
      const finding = findings.find((candidate) => candidate.id === id);
      if (!finding || ruled !== bin) return [];
      const lines = votes.map(
        (vote) => `  - ${vote.reviewer}: ${style.code(vote.choice)} ${style.text(clip(vote.reason, 300))}`,
      );
      return [bullet(style, finding, trigger ?? ''), ...lines].join('\n');
    });
    const title = `${isTriage ? '' : 'Council: '}${BIN_TEXT[bin].title} (${items.length})`;
    return { title, items: isTriage && items.length === 0 ? ['- None'] : items, folded: !isTriage };
  });
  const steps = BINS.filter((bin) => decisions.some((decision) => decision.bin === bin));
  return isTriage
    ? [...bins, { title: 'Next steps', items: steps.map((bin) => `- ${BIN_TEXT[bin].next}`) }]
    : bins;
}
