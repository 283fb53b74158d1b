import { BINS, type Bin } from '../findings/council.js';
import { worstFirst, type Finding } from '../findings/finding.js';
import { positions } from '../findings/tally.js';
import { blocking } from '../findings/verdict.js';
import type { Stop } from '../review/examine.js';
import { isFresh, type Result } from '../run/result.js';
import { traitsOf } from '../settings/modes.js';
import { groupBy } from '../system/lists.js';
import { count, paragraphs } from '../system/text.js';
import { aboutSection } from './about.js';
import { bullet, details, fixStatus, views } from './finding-text.js';
import { caseTable, probeFold } from './probe-text.js';
import type { Item, Section, Style } from './style.js';

/** The summary's sections, most important first. */
export function sectionsOf(style: Style, result: Result): Section[] {
  const warnings = { title: 'Warnings', items: result.warnings.map((text) => `- ${style.text(text, 600)}`) };
  const hasConsensus = traitsOf(result).hasAdversary && result.reviewers.length > 0;
  if (!traitsOf(result).reviews) return [...councilSections(style, result), warnings];
  return [
    ...findingSections(style, result),
    warnings,
    ...(hasConsensus ? [consensusSection(style, result)] : []),
    ...councilSections(style, result),
    botSection(style, result),
    dismissedSection(style, result),
    aboutSection(style, result),
  ];
}

/** The findings by what became of them: what the author must see. */
function findingSections(style: Style, { findings }: Result): Section[] {
  const sorted = findings.toSorted(worstFirst);
  const blockers = new Set(blocking(findings));
  const inFull = (f: Finding): Item => ({ line: bullet(style, f), details: details(style, f) });
  const section = (title: string, isListed: (f: Finding) => boolean, show = inFull): Section => ({
    title,
    items: sorted.filter(isListed).map(show),
  });
  // A fixed finding has no inline comment, so its proof is shown here.
  const withProof = (f: Finding): Item => ({
    line: bullet(style, f, f.fix.status === 'committed' ? fixStatus(style, f) : style.text(f.reason, 300)),
    details: f.script && paragraphs(caseTable(style, f), probeFold(style, f)),
  });
  const withDismisser = (f: Finding): Item => {
    const by = style.text(f.dismissedBy ?? '') + (f.endedBy === 'reply' ? ', and the panel agrees' : '');
    return bullet(style, f, `${by}: ${style.text(f.reason, 300)}`);
  };
  return [
    section('Blocking', (f) => blockers.has(f)),
    section('For a person to decide', (f) => f.outcome === 'escalated' && !blockers.has(f)),
    section('Advisory', (f) => f.outcome === 'open' && !blockers.has(f)),
    section('Fixed', (f) => f.outcome === 'fixed', withProof),
    section('Noted, and fine to ship', (f) => f.outcome === 'noted' && !f.preexisting),
    section('There before this change', (f) => f.outcome === 'noted' && f.preexisting === true),
    section('Dismissed by a person', (f) => f.dismissedBy !== undefined, withDismisser),
  ];
}

/** What the panel or the settings dismissed. */
function dismissedSection(style: Style, { findings }: Result): Section {
  const dismissed = findings.filter((f) => f.outcome === 'dismissed' && f.dismissedBy === undefined);
  const listed = dismissed.filter(({ ruling }) => ruling !== 'doubtful');
  const items = listed.map((finding) => {
    const cited = finding.precedent ? ` (${style.link('the earlier dismissal', finding.precedent)})` : '';
    return bullet(style, finding, style.text(finding.reason, 300) + cited);
  });
  const rest = dismissed.length - listed.length;
  if (rest > 0) items.push(`- ${count(rest, 'finding')} below the confidence threshold, kept in the report`);
  return { title: `Dismissed (${dismissed.length})`, items, folded: true };
}

function botSection(style: Style, { botComments = [] }: Result): Section {
  const items = botComments.map((comment) => {
    const source = style.link(style.code(`${comment.path}:${comment.startLine}`), comment.url);
    return `- ${style.code(comment.class)} · ${style.text(comment.author)} on ${source} · ${style.text(comment.reason, 300)}`;
  });
  return { title: `Other bots' comments (${items.length})`, items, folded: true };
}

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
function councilSections(style: Style, { mode, decisions, findings }: Result): Section[] {
  if (!decisions || decisions.length === 0) return [];
  const isTriage = !traitsOf({ mode }).reviews;
  const bins = BINS.map((bin): Section => {
    const items = decisions.flatMap(({ id, bin: ruled, trigger, votes }) => {
      const finding = findings.find((candidate) => candidate.id === id);
      if (!finding || ruled !== bin) return [];
      const lines = votes.map(
        (vote) => `  - ${vote.reviewer}: ${style.code(vote.choice)} ${style.text(vote.reason, 300)}`,
      );
      return [bullet(style, finding, trigger ?? ''), ...lines].join('\n');
    });
    const title = `${isTriage ? '' : 'Council: '}${BIN_TEXT[bin].title} (${items.length})`;
    return { title, items: isTriage && items.length === 0 ? ['- None'] : items, folded: !isTriage };
  });
  const steps = BINS.filter((bin) => decisions.some((decision) => decision.bin === bin));
  const next = { title: 'Next steps', items: steps.map((bin) => `- ${BIN_TEXT[bin].next}`) };
  return isTriage ? [...bins, next] : bins;
}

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

type Round = Readonly<{ round: number; findings: number; votes: Record<string, number> }>;

export function roundsOf(result: Result): Round[] {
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

function consensusSection(style: Style, result: Result): Section {
  const groups = groupBy(result.findings, consensusGroupOf);
  const items = CONSENSUS_GROUPS.map((name) => {
    const group = groups.get(name) ?? [];
    const stances = (finding: Finding): string[] => (name === 'unresolved' ? views(style, finding) : []);
    const lines = group.map((finding) => [`- ${style.strong(finding.id)}`, ...stances(finding)].join('\n  '));
    return paragraphs(style.strong(`${HEADINGS[name]} (${group.length})`), lines.join('\n'));
  });
  const log = roundsOf(result).map(({ round, findings, votes }) => {
    const tallied = Object.entries(votes).map(([choice, n]) => `${n} ${choice}`);
    return `- Round ${round}: ${count(findings, 'finding')}; ${tallied.join(', ')}`;
  });
  if (result.stop) {
    const stopped = `- Stopped, because ${WHY_STOPPED[result.stop]}`;
    items.push([style.strong('Rounds'), '', ...log, stopped].join('\n'));
  }
  return { title: 'The consensus', items: items.map((passage) => `${passage}\n`), folded: true };
}
