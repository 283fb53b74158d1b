// The judge: the only model that sees a fix or a label. It has a run of its own, after the review has ended.
import { submitVotes } from '../agent/answer-tools.js';
import { listFindings, voteProblem } from '../agent/poll.js';
import type { Answer } from '../agent/tool-loop.js';
import { reviewableFiles } from '../change/change.js';
import type { Git } from '../change/git.js';
import { partition } from '../change/parts.js';
import { pathsChangedBetween } from '../change/trees.js';
import { isLive } from '../findings/finding.js';
import { JUDGE_BRIEF, MATCH_FIX_TASK, MATCH_LABEL_TASK, noFindings } from '../prompts/match.js';
import { howToVote } from '../prompts/tool-loop.js';
import type { Report } from '../report/json.js';
import type { RunContext } from '../run/context.js';
import { clip, paragraphs } from '../system/text.js';
import type { Case, Label, Labels } from './cases.js';
import { isSource } from './escaped-bugs.js';
import type { Merged } from './merged.js';
import { isNear, judgementSchema, score, type Judgement } from './score.js';

const CHOICES = ['confirm', 'refute', 'unsure'];
const LONGEST = { message: 4000, patch: 20_000, claim: 3000 };

type Reported = Report['findings'][number];
type Judge = Pick<RunContext, 'agent' | 'subject' | 'reviewers'>;
export type JudgeTask = (judge: Judge) => Promise<Answer<Judgement>>;

/** What the judge is to be asked of a case's findings, if anything. */
export function judgeTask({ bug, labels }: Case, findings: Reported[], byMeaning: boolean): JudgeTask | null {
  if (bug) return (judge) => matchFix(judge, findings, bug.fix);
  return labels && byMeaning ? (judge) => matchLabels(judge, findings.filter(isLive), labels) : null;
}

async function matchFix(judge: Judge, findings: Reported[], fix: Merged): Promise<Answer<Judgement>> {
  const { git } = judge.subject.change;
  // The source has a limit of its own, so that long tests cannot crowd it out.
  const rest = await patchOf(git, fix, (path) => !isSource(path));
  const text = paragraphs(fix.title, clip(fix.description, LONGEST.message), await patchOf(git, fix), rest);
  const listed = [...findings.filter(isLive), ...findings.filter(({ outcome }) => outcome === 'noted')];
  const answer = await ask(judge, listed, MATCH_FIX_TASK, judge.agent.fence.wrap('LATER_FIX', text));
  if (answer.status !== 'ok') return answer;

  const { same, objection } = answer.value;
  const [finding, reason = ''] = [...same][0] ?? [];
  const outcome = !finding ? 'missed' : isLive(finding) ? 'caught' : 'noted';
  const match = objection === '' ? { outcome, reason, finding } : { outcome: 'set-aside', reason: objection };
  return { status: 'ok', value: judgementSchema.parse({ match }) };
}

/** Scores by meaning, with one task for each label. A label without a description can only be matched by place. */
async function matchLabels(judge: Judge, posted: Reported[], labels: Labels): Promise<Answer<Judgement>> {
  const all = posted.length > 0 ? Object.values(labels).flat() : [];
  const described = all.filter(({ description }) => description.trim() !== '');
  const answers = await Promise.all(
    described.map(({ path, startLine, description }) => {
      const text = `${path}:${startLine}\n${clip(description, LONGEST.claim)}`;
      return ask(judge, posted, MATCH_LABEL_TASK, judge.agent.fence.wrap('LABEL', text));
    }),
  );
  const isSame = (finding: Reported, label: Label): boolean => {
    const answer = answers[described.indexOf(label)];
    return answer?.status === 'ok' ? answer.value.same.has(finding) : isNear(finding, label);
  };
  const failure = answers.find((answer) => answer.status !== 'ok');
  return failure ?? { status: 'ok', value: { judged: score(posted, labels, isSame) } };
}

/** A fix's diff in some of its files. */
export async function patchOf(git: Git, fix: Merged, isShown = isSource): Promise<string> {
  const paths = (await pathsChangedBetween(git, fix.base, fix.head)).filter(isShown).slice(0, 100);
  if (paths.length === 0) return '';
  return clip(await git.text(['diff-tree', '-p', fix.base, fix.head, '--', ...paths]), LONGEST.patch);
}

/** The findings that are the same bug, each with the judge's reason. */
async function ask(
  { agent, subject: { change }, reviewers: [{ model }] }: Judge,
  findings: readonly Reported[],
  instructions: string,
  bug: string,
): Promise<Answer<{ same: Map<Reported, string>; objection: string }>> {
  const { token } = agent.fence;
  const [part = { change, files: [] }] = partition(change, reviewableFiles(change));
  const answer = await agent.ask({ id: 'judge', brief: JUDGE_BRIEF, model }, part, {
    name: 'match',
    tool: submitVotes,
    text: paragraphs(
      instructions,
      bug,
      listFindings(agent.fence, findings, ({ description, evidence }) => [
        `Claim: ${clip(description, LONGEST.claim)}`,
        `Quoted code: ${clip(evidence, LONGEST.claim)}`,
      ]),
      findings.length > 0 ? howToVote(token, findings.length, CHOICES) : noFindings(token),
    ),
    check: (submitted) => voteProblem(submitted, token, findings.length, CHOICES),
  });
  if (answer.status !== 'ok') return answer;
  const same = findings.flatMap((finding, index) => {
    const vote = answer.value.votes.find(({ id }) => id === index + 1);
    return vote?.choice === 'confirm' ? [[finding, vote.reason] as const] : [];
  });
  return { status: 'ok', value: { same: new Map(same), objection: answer.value.not_its_bug.trim() } };
}
