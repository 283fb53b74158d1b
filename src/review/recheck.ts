import { cleanPath, type SubmittedVote } from '../agent/answer-tools.js';
import { describeFinding, poll } from '../agent/poll.js';
import { showPath } from '../agent/shared-prompt.js';
import type { Change } from '../change/change.js';
import type { Part } from '../change/parts.js';
import { CHOICES, holdsTrue, isLive, isSerious, type Finding } from '../findings/finding.js';
import { isTelling, occursIn } from '../findings/ground.js';
import { after, type Refutation } from '../findings/lifecycle.js';
import { caseOf } from '../findings/probe.js';
import { changedLines, quotesChange } from '../memory/changed-lines.js';
import { follow } from '../memory/follow.js';
import { confirmedOn, judgedOn, versionOf, wasJudgedOn } from '../memory/versions.js';
import { CODE_IS_THERE, RECHECK_TASK } from '../prompts/recheck.js';
import type { Reviewer } from '../reviewers/reviewer.js';
import type { RunContext } from '../run-context.js';
import type { Settings } from '../settings/schema.js';
import { memoize } from '../system/memo.js';
import { someOf, type Optional } from '../system/text.js';
import { taskGaps, type Gap } from './gaps.js';

/** A known finding whose code, or the code around it, has changed. */
export interface DueFinding extends Finding {
  readonly codeIsGone: boolean;
  readonly changed: ReadonlyMap<string, readonly string[]>;
}

/** The open findings that something has changed for. The same code is never asked about twice. */
export async function dueForRecheck(
  { settings, earlier }: RunContext,
  change: Change,
  known: readonly Finding[],
): Promise<DueFinding[]> {
  const linesSince = memoize((then: Change) =>
    memoize((sameBase: boolean) => changedLines(then, change, sameBase)),
  );
  const due: DueFinding[] = [];
  for (const finding of known.filter((other) => isLive(other) && !wasJudgedOn(other, change))) {
    const fileHasChanged =
      finding.seen.file === undefined || finding.seen.file !== change.file(finding.path)?.digest;
    if (!fileHasChanged && !canFail(finding, settings)) continue;
    // A reviewer may have confirmed it after its quote was rewritten. It is then there until its file changes again.
    const codeIsGone =
      fileHasChanged && finding.seen.commit !== change.head && !change.file(finding.path)?.omitted;
    const then = codeIsGone ? undefined : await earlier(finding);
    const changed = then
      ? linesSince(then)(finding.seen.confirmed?.base !== undefined)
      : new Map<string, string[]>();
    if (codeIsGone || changed.size > 0) due.push({ ...finding, codeIsGone, changed });
  }
  return due;
}

/** Runs the probes of reproduced findings on a new version. Gives those whose case has the same wrong value. */
export async function rerunProbes(
  { probes }: RunContext,
  change: Change,
  known: readonly Finding[],
): Promise<Finding[]> {
  const reruns = known
    .filter((finding) => isLive(finding) && !wasJudgedOn(finding, change))
    .map(async (finding) => {
      // The author may have added a file of the same name. The reviewers then decide.
      const value = await probes.valueAt(finding, change.head).catch(() => undefined);
      return finding.script && value === caseOf(finding.script).head ? confirmedOn(change, finding) : [];
    });
  return (await Promise.all(reruns)).flat();
}

function canFail(finding: Finding, { failOn }: Settings): boolean {
  return isSerious(finding) || failOn === 'comment';
}

/** Asks whether each finding is still there. One that can fail the check, and whose code stands, is put to two. */
export async function recheck(
  run: RunContext,
  reviewers: readonly Reviewer[],
  due: ReadonlyMap<Part, readonly DueFinding[]>,
): Promise<{ findings: Finding[]; gaps: Gap[] }> {
  const askedAbout = (finding: DueFinding): Reviewer[] => {
    const hasRaised = ({ id }: Reviewer): number => Number(finding.raisedBy.includes(id));
    const needed = !finding.codeIsGone && canFail(finding, run.settings) ? 2 : 1;
    return reviewers.toSorted((a, b) => hasRaised(b) - hasRaised(a)).slice(0, needed);
  };
  const question = { task: 'recheck', instructions: RECHECK_TASK, choices: CHOICES, describe } as const;
  const gaps: Gap[] = [];

  const rechecks = [...due].map(async ([part, findings]) => {
    const polls = reviewers.map(async (reviewer) => {
      const own = findings.filter((finding) => askedAbout(finding).includes(reviewer));
      if (own.length === 0) return undefined;
      const answer = await poll(run.agent, reviewer, part, own, question);
      run.statuses.record(reviewer, answer);
      gaps.push(...taskGaps(reviewer, answer));
      return answer.status === 'ok' ? answer.value : undefined;
    });
    const answers = await Promise.all(polls);
    const votesOn = (finding: DueFinding): SubmittedVote[] =>
      answers.flatMap((votes) => votes?.get(finding) ?? []);
    return Promise.all(
      findings.map((finding) => decide(part.change, finding, votesOn(finding), askedAbout(finding).length)),
    );
  });
  return { findings: (await Promise.all(rechecks)).flat(), gaps };
}

function describe(finding: DueFinding): Optional[] {
  const paths = someOf([...finding.changed.keys()].map(showPath), 20);
  // Its probe's values are those of the earlier version.
  return [
    ...describeFinding({ ...finding, script: undefined }),
    !finding.codeIsGone && `${CODE_IS_THERE} ${paths}`,
  ];
}

async function decide(
  change: Change,
  { codeIsGone, changed, ...finding }: DueFinding,
  votes: readonly SubmittedVote[],
  asked: number,
): Promise<Finding> {
  const refuting = votes.filter(({ choice }) => choice === 'refute');
  const refutations = refuting.map(async ({ reason, evidence, path: named }): Promise<Refutation> => {
    const path = cleanPath(named) || finding.path;
    const counts =
      isTelling(evidence) &&
      quotesChange(evidence, changed.get(path) ?? [], finding.evidence) &&
      occursIn(evidence, { ...(await change.source(path)), removed: [] });
    return { reason, guard: counts ? evidence : undefined };
  });
  const decided = after(finding, {
    kind: 'rechecked',
    commit: change.head,
    codeIsGone,
    asked,
    refutations: await Promise.all(refutations),
  });
  if (!isLive(decided)) return { ...decided, seen: { ...decided.seen, cleared: versionOf(change) } };

  const confirmation = votes.find(holdsTrue);
  if (confirmation) {
    return confirmedOn(change, codeIsGone ? await requoted(change, finding, confirmation) : finding);
  }
  // A reviewer who failed to answer is asked again, unless the other has settled it already.
  return votes.length === asked || votes.length > refuting.length ? judgedOn(change, finding) : finding;
}

/** Moves a finding whose code was rewritten to the code that the reviewer now quotes for it. */
async function requoted(change: Change, finding: Finding, { evidence }: SubmittedVote): Promise<Finding> {
  return (isTelling(evidence) ? await follow(change, { ...finding, evidence }) : undefined) ?? finding;
}
