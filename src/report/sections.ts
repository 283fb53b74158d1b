import { worstFirst, type Finding } from '../findings/finding.js';
import { blocking } from '../findings/verdict.js';
import type { TestLog } from '../fixing/trials.js';
import { workOf, type Result } from '../run/result.js';
import { traitsOf } from '../settings/modes.js';
import { groupBy, unique } from '../system/lists.js';
import { capitalised, clip, count, paragraphs, withCommas } from '../system/text.js';
import { contextList } from './context.js';
import { bullet, details, fixStatus, roleOf, urgency } from './finding-text.js';
import { caseTable, probeFold } from './probe-text.js';
import type { Style } from './style.js';

/** Details are folded under their line, and are the first to give way. */
export type Item = string | { readonly line: string; readonly details?: string };

export interface Section {
  readonly title: string;
  readonly items: readonly Item[];
  readonly folded?: boolean;
  /** Items are whole passages, not the lines of a list. */
  readonly passages?: boolean;
}

const because = (style: Style, { reason }: Finding): string => style.text(clip(reason, 300));

/** What the author must see. */
export function leadSections(style: Style, { findings }: Result): Section[] {
  const sorted = findings.toSorted(worstFirst);
  const listed = (wanted: (finding: Finding) => boolean): Item[] =>
    sorted.filter(wanted).map((f) => ({ line: bullet(style, f), details: details(style, f) }));
  const blockers = new Set(blocking(findings));
  return [
    { title: capitalised(urgency(true)), items: listed((f) => blockers.has(f)) },
    { title: 'For a person to decide', items: listed((f) => f.outcome === 'escalated' && !blockers.has(f)) },
    { title: capitalised(urgency(false)), items: listed((f) => f.outcome === 'open' && !blockers.has(f)) },
    {
      title: 'Fixed',
      // A fixed finding has no inline comment, so its proof is shown here.
      items: sorted
        .filter(({ outcome }) => outcome === 'fixed')
        .map((f) => ({
          line: bullet(style, f, f.fix.status === 'committed' ? fixStatus(style, f) : because(style, f)),
          details: f.script && paragraphs(caseTable(style, f), probeFold(style, f)),
        })),
    },
    { title: 'Noted, and fine to ship', items: listed((f) => f.outcome === 'noted' && !f.preexisting) },
    {
      title: 'There before this change',
      items: listed((f) => f.outcome === 'noted' && f.preexisting === true),
    },
    {
      title: 'Dismissed by a person',
      items: sorted.flatMap((f) =>
        f.dismissedBy === undefined
          ? []
          : bullet(
              style,
              f,
              `${style.text(f.dismissedBy)}${f.endedBy === 'reply' ? ', and the panel agrees' : ''}: ${because(style, f)}`,
            ),
      ),
    },
  ];
}

/** How the review was made. Few people need it, so it shares one folded section. */
export function aboutSection(style: Style, result: Result): Section {
  const lists = {
    ...panelLists(style, result),
    ...contextList(style, workOf(result).context ?? []),
    'Coverage and cost': coverageList(style, result),
  };
  const items = Object.entries(lists).flatMap(([name, lines]) =>
    lines.length > 0 ? [`\n${style.strong(name)}\n`, ...lines] : [],
  );
  return { title: 'About this review', items, folded: true };
}

function panelLists(style: Style, { mode, findings, reviewers }: Result): Record<string, string[]> {
  const counts = (['unanimous', 'majority', 'split', 'single'] as const).flatMap((agreement) => {
    const group = findings.filter((finding) => finding.agreement === agreement);
    const fates = [...groupBy(group, ({ outcome }) => outcome)].map(
      ([outcome, { length }]) => `${length} ${outcome}`,
    );
    return group.length === 0 ? [] : `- ${style.strong(`${group.length} ${agreement}`)}: ${fates.join(', ')}`;
  });
  const voices = reviewers.map(({ id, status, summary, detail }) => {
    const said = status === 'ok' ? summary : `(${status}) ${detail}`;
    return `- ${style.strong(style.text(roleOf(id)))}: ${style.text(clip(said, 400)) || 'no comment'}`;
  });
  // Naming strengths is Green's job, so Green's come first.
  const strengths = reviewers
    .toSorted((a, b) => +(b.id === 'green') - +(a.id === 'green'))
    .flatMap((reviewer) => reviewer.strengths);
  const praise = unique(strengths)
    .slice(0, 3)
    .map((strength) => `- ${style.text(clip(strength, 300))}`);
  return {
    Agreement: traitsOf({ mode }).showsAgreement ? counts : [],
    Reviewers: voices,
    Strengths: praise,
  };
}

export function asideSection(style: Style, { findings }: Result): Section {
  const aside = findings.filter((f) => f.outcome === 'dismissed' && f.dismissedBy === undefined);
  const listed = aside.filter(({ ruling }) => ruling !== 'doubtful');
  const faint = aside.length - listed.length;
  return {
    title: `Dismissed (${aside.length})`,
    items: [
      ...listed.map((finding) => {
        const cited = finding.precedent ? ` (${style.link('the earlier dismissal', finding.precedent)})` : '';
        return bullet(style, finding, because(style, finding) + cited);
      }),
      ...(faint > 0
        ? [`- ${count(faint, 'finding')} below the confidence threshold, kept in the report`]
        : []),
    ],
    folded: true,
  };
}

export function botSection(style: Style, { botComments = [] }: Result): Section {
  const items = botComments.map((comment) => {
    const source = style.link(style.code(`${comment.path}:${comment.startLine}`), comment.url);
    return `- ${style.code(comment.class)} · ${style.text(comment.author)} on ${source} · ${style.text(clip(comment.reason, 300))}`;
  });
  return { title: `Other bots' comments (${items.length})`, items, folded: true };
}

function coverageList(style: Style, result: Result): string[] {
  const { left, bill, tests } = workOf(result);
  const tokens = bill.map(({ model, calls, usd, tokens: used }) => {
    const input = count(used.input + used.cacheRead + used.cacheWrite, 'token');
    const cost = usd === null ? 'price unknown' : `$${usd.toFixed(4)}`;
    const cached = withCommas(used.cacheRead);
    return `- ${style.code(model)}: ${cost}; ${count(calls, 'call')}, ${input} in (${cached} from the cache), ${used.output} out`;
  });
  const { scripts } = result;
  const runs = ({ runs: n, isolation }: Pick<TestLog, 'runs' | 'isolation'>): string =>
    `${count(n, 'run')} ${isolation === 'none' ? 'without a sandbox' : `in a sandbox (${isolation})`}`;
  const notes = unique([...(tests?.notes ?? []), ...(scripts?.notes ?? [])]);
  const commands = tests?.commands.map((command) => style.code(command)).join(', ');

  return [
    ...tokens,
    ...(tests ? [`- Tests: ${commands ?? ''}, ${runs(tests)}`] : []),
    ...(scripts?.runs ? [`- Probes: ${runs(scripts)}`] : []),
    ...notes.map((note) => `- ${style.text(clip(note, 400))}`),
    ...left.map(
      ({ path, status, reason }) => `- ${style.code(path)} ${status}: ${style.text(clip(reason, 200))}`,
    ),
  ];
}
