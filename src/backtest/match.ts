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
import type { RunContext } from '../run-context.js';
import { clip, paragraphs } from '../system/text.js';
import type { Label, Labels } from './cases.js';
import { isSource } from './fix-signs.js';
import type { Merged } from './merged.js';
import { isNear, matchSchema, score, type Match, type Score } from './score.js';

const CHOICES = ['confirm', 'refute', 'unsure'];
const LONGEST = { message: 4000, source: 20_000, rest: 10_000, claim: 3000 };

type Reported = Report['findings'][number];
type Judge = Pick<RunContext, 'agent' | 'subject' | 'reviewers'>;

export async function matchFix(
  judge: Judge,
  findings: readonly Reported[],
  fix: Merged,
): Promise<Answer<Match>> {
  const { source, rest } = await patchOf(judge.subject.change.git, fix);
  const text = paragraphs(fix.title, clip(fix.description, LONGEST.message), source, rest);
  const listed = [...findings.filter(isLive), ...findings.filter(({ outcome }) => outcome === 'noted')];
  const answer = await ask(judge, listed, MATCH_FIX_TASK, judge.agent.fence.wrap('LATER_FIX', text));
  if (answer.status !== 'ok') return answer;

  const { same, objection } = answer.value;
  const found = listed.find((finding) => same.has(finding));
  if (objection !== '') return { status: 'ok', value: { outcome: 'set-aside', reason: objection } };
  if (!found) return { status: 'ok', value: { outcome: 'missed', reason: '' } };
  const outcome = isLive(found) ? 'caught' : 'noted';
  return { status: 'ok', value: matchSchema.parse({ outcome, reason: same.get(found), finding: found }) };
}

/** Scores by meaning, with one task for each label. A label without a description can only be matched by place. */
export async function matchLabels(
  judge: Judge,
  findings: readonly Reported[],
  labels: Labels,
): Promise<Answer<Score>> {
  const posted = findings.filter(isLive);
  const described = Object.values(labels)
    .flat()
    .filter(({ description }) => description.trim() !== '');
  const answers = await Promise.all(
    (posted.length > 0 ? described : []).map(async (label) => {
      const text = `${label.path}:${label.startLine}\n${clip(label.description, LONGEST.claim)}`;
      return [
        label,
        await ask(judge, posted, MATCH_LABEL_TASK, judge.agent.fence.wrap('LABEL', text)),
      ] as const;
    }),
  );
  const matches = new Map<Label, ReadonlyMap<Reported, string>>();
  for (const [label, answer] of answers) {
    if (answer.status !== 'ok') return answer;
    matches.set(label, answer.value.same);
  }
  const isSame = (finding: Reported, label: Label): boolean =>
    matches.get(label)?.has(finding) ?? isNear(finding, label);
  return { status: 'ok', value: score(posted, labels, isSame) };
}

/** A fix's diff, with the source apart so that long tests cannot crowd it out. */
export async function patchOf(git: Git, { base, head }: Merged): Promise<{ source: string; rest: string }> {
  const paths = await pathsChangedBetween(git, base, head);
  const diff = async (chosen: string[], longest: number): Promise<string> =>
    chosen.length === 0
      ? ''
      : clip(await git.text(['diff-tree', '-p', base, head, '--', ...chosen.slice(0, 100)]), longest);
  return {
    source: await diff(paths.filter(isSource), LONGEST.source),
    rest: await diff(
      paths.filter((path) => !isSource(path)),
      LONGEST.rest,
    ),
  };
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
