// The judge: the only model that sees a fix or a label. It has a run of its own, after the review has ended.
import { poll, type Poll } from '../agent/poll.js';
import type { Git } from '../change/git.js';
import { partWith } from '../change/parts.js';
import { pathsChangedBetween } from '../change/trees.js';
import { isLive } from '../findings/finding.js';
import { JUDGE_BRIEF, MATCH_FIX_TASK, MATCH_LABEL_TASK } from '../prompts/match.js';
import type { Report } from '../report/json.js';
import type { RunContext } from '../run/context.js';
import { clip, paragraphs } from '../system/text.js';
import type { Case, Label, Labels } from './cases.js';
import { isSource } from './escaped-bugs.js';
import type { Merged } from './merged.js';
import { isNear, judgementSchema, score, type Judgement } from './score.js';

const LONGEST = { message: 4000, patch: 20_000, claim: 3000 };

type Reported = Report['findings'][number];
export type JudgeTask = (run: RunContext) => Promise<Judgement>;

/** What the judge is to be asked of a case's findings, if anything. */
export function judgeTask({ bug, labels }: Case, findings: Reported[], byMeaning: boolean): JudgeTask | null {
  if (bug) return (run) => matchFix(run, findings, bug.fix);
  return labels && byMeaning ? (run) => matchLabels(run, findings.filter(isLive), labels) : null;
}

async function matchFix(run: RunContext, findings: Reported[], fix: Merged): Promise<Judgement> {
  const { git } = run.subject.change;
  // The source has a limit of its own, so that long tests cannot crowd it out.
  const rest = await patchOf(git, fix, (path) => !isSource(path));
  const text = paragraphs(fix.title, clip(fix.description, LONGEST.message), await patchOf(git, fix), rest);
  const listed = [...findings.filter(isLive), ...findings.filter(({ outcome }) => outcome === 'noted')];
  const answer = await ask(run, listed, paragraphs(MATCH_FIX_TASK, run.agent.fence.wrap('LATER_FIX', text)));
  if (answer.status !== 'ok') return { unjudged: answer.detail };

  const { objection } = answer.value;
  const { item: finding, reason = '' } = answer.votes.find(({ choice }) => choice === 'confirm') ?? {};
  const outcome = !finding ? 'missed' : isLive(finding) ? 'caught' : 'noted';
  const match = objection === '' ? { outcome, reason, finding } : { outcome: 'set-aside', reason: objection };
  return judgementSchema.parse({ match });
}

/** Scores by meaning, with one task for each label. A label without a description can only be matched by place. */
async function matchLabels(run: RunContext, posted: Reported[], labels: Labels): Promise<Judgement> {
  const all = posted.length > 0 ? Object.values(labels).flat() : [];
  const described = all.filter(({ description }) => description.trim() !== '');
  const answers = await Promise.all(
    described.map(({ path, startLine, description }) => {
      const text = `${path}:${startLine}\n${clip(description, LONGEST.claim)}`;
      return ask(run, posted, paragraphs(MATCH_LABEL_TASK, run.agent.fence.wrap('LABEL', text)));
    }),
  );
  const isSame = (finding: Reported, label: Label): boolean => {
    const vote = answers[described.indexOf(label)]?.votes.find(({ item }) => item === finding);
    return vote ? vote.choice === 'confirm' : isNear(finding, label);
  };
  const failure = answers.find((answer) => answer.status !== 'ok');
  return failure ? { unjudged: failure.detail } : { judged: score(posted, labels, isSame) };
}

/** A fix's diff in some of its files. */
export async function patchOf(git: Git, fix: Merged, isShown = isSource): Promise<string> {
  const paths = (await pathsChangedBetween(git, fix.base, fix.head)).filter(isShown).slice(0, 100);
  if (paths.length === 0) return '';
  return clip(await git.text(['diff-tree', '-p', fix.base, fix.head, '--', ...paths]), LONGEST.patch);
}

/** The judge confirms each finding that is the bug of the instructions. */
function ask(run: RunContext, findings: Reported[], instructions: string): Promise<Poll<Reported, string>> {
  const judge = { id: 'judge', brief: JUDGE_BRIEF, model: run.reviewers[0].model };
  return poll(run.agent, judge, partWith(run.subject.change), findings, {
    task: 'match',
    instructions,
    choices: ['confirm', 'refute', 'unsure'],
    describe: ({ description, evidence }) => [
      `Claim: ${clip(description, LONGEST.claim)}`,
      `Quoted code: ${clip(evidence, LONGEST.claim)}`,
    ],
  });
}
