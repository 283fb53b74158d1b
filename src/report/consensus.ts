import type { Finding } from '../findings/finding.js';
import { positions } from '../findings/tally.js';
import type { Stop } from '../review/examine.js';
import { isFresh, type Result } from '../run/result.js';
import { groupBy } from '../system/lists.js';
import { count } from '../system/text.js';
import { views } from './finding-text.js';
import type { Section } from './sections.js';
import type { Style } from './style.js';

const HEADINGS = {
  both: 'Found by both',
  panel: "The panel's, confirmed by the adversary",
  adversary: "The adversary's, confirmed by the panel",
  unresolved: 'Unresolved',
  dropped: 'Dropped',
} as const;
type ConsensusGroup = keyof typeof HEADINGS;
export const CONSENSUS_GROUPS = Object.keys(HEADINGS) as ConsensusGroup[];

const WHY_STOPPED: Readonly<Record<Stop, string>> = {
  settled: 'nothing was left in dispute',
  no_progress: 'a round brought no changed vote and no new quote',
  max_rounds: 'max-rounds was reached',
};

/** Where a finding ends up between the two sides of converse. */
export function consensusGroupOf(finding: Finding): ConsensusGroup {
  if (finding.outcome === 'dismissed' || finding.outcome === 'noted') return 'dropped';
  if (finding.supporters < 2) return 'unresolved';
  const raisers = positions(finding).filter(({ raised }) => raised);
  return raisers.length > 1 ? 'both' : raisers[0]?.voice === 'adversary' ? 'adversary' : 'panel';
}

export function roundsOf(
  result: Result,
): { round: number; findings: number; votes: Record<string, number> }[] {
  const current = result.findings.filter((f) => isFresh(f, result) || f.outcome === 'dismissed');
  const votes = current.flatMap(({ id, votes: cast }) => cast.map((vote) => ({ ...vote, id })));
  return [...groupBy(votes, ({ round }) => round)]
    .sort(([a], [b]) => a - b)
    .map(([round, cast]) => ({
      round,
      findings: new Set(cast.map(({ id }) => id)).size,
      votes: Object.fromEntries(
        [...groupBy(cast, ({ choice }) => choice)].map(([choice, { length }]) => [choice, length]),
      ),
    }));
}

export function consensusSection(style: Style, result: Result): Section {
  const groups = groupBy(result.findings, consensusGroupOf);
  const entry = (finding: Finding, name: ConsensusGroup): string[] => [
    `- ${style.strong(finding.id)}`,
    ...(name === 'unresolved' ? views(style, finding).map((view) => `  ${view}`) : []),
  ];
  const items = CONSENSUS_GROUPS.map((name) => {
    const group = groups.get(name) ?? [];
    const lines = group.flatMap((finding) => entry(finding, name));
    return `${style.strong(`${HEADINGS[name]} (${group.length})`)}\n\n${lines.join('\n')}`.trim();
  });
  const log = roundsOf(result).map(({ round, findings, votes }) => {
    const tallied = Object.entries(votes).map(([choice, n]) => `${n} ${choice}`);
    return `- Round ${round}: ${count(findings, 'finding')}; ${tallied.join(', ')}`;
  });
  if (result.stop) {
    const stopped = `- Stopped, because ${WHY_STOPPED[result.stop]}`;
    items.push([style.strong('Rounds'), '', ...log, stopped].join('\n'));
  }
  return { title: 'The consensus', items, folded: true, passages: true };
}
