import { submitAnswer, type SubmittedVote } from '../agent/answer-tools.js';
import { describeFinding, listFindings, poll } from '../agent/poll.js';
import type { Answer } from '../agent/tool-loop.js';
import { partWith } from '../change/parts.js';
import { CHOICES, type Finding, type Quote } from '../findings/finding.js';
import { isDistinctive, occursIn } from '../findings/ground.js';
import { ANSWER_TASK, REPLY_TASK } from '../prompts/people.js';
import type { RunContext } from '../run/context.js';
import { paragraphs } from '../system/text.js';

/** What the panel made of a person's objection. */
export interface Reconsideration {
  readonly outcome: 'refuted' | 'upheld' | 'unquoted' | 'script-fails' | 'script-not-run';
  readonly asked: number;
  /** One for each reviewer who refuted the finding with a quote that counts. */
  readonly quotes: readonly Quote[];
  /** In the words of a reviewer on the prevailing side. */
  readonly reason: string;
}

/** Puts a thread to the panel. Most of it must refute the finding with a quote, and no probe may say otherwise. */
export async function reconsider(
  run: RunContext,
  finding: Finding,
  thread: string,
): Promise<Answer<Reconsideration>> {
  const { agent, reviewers, subject } = run;
  await run.gateway.require(reviewers.map(({ model }) => model));
  const part = partWith(subject.change, finding);
  const instructions = paragraphs(REPLY_TASK, agent.fence.wrap('THREAD', thread));
  const question = { task: 'reply', instructions, choices: CHOICES, describe: describeFinding };
  const answers = await Promise.all(reviewers.map((one) => poll(agent, one, part, [finding], question)));
  const votes = answers.flatMap((answer) => answer.votes);
  const refuting = votes.filter(({ choice }) => choice === 'refute');
  const quoted: SubmittedVote[] = [];
  for (const vote of refuting.filter(({ evidence }) => isDistinctive(evidence))) {
    if (occursIn(vote.evidence, (await subject.change.source(vote.path)).head)) quoted.push(vote);
  }

  const isMajority = (n: number): boolean => n > reviewers.length / 2;
  const failures = answers.filter((answer) => answer.status !== 'ok');
  // An outage must not use up one of the person's tries.
  if (failures[0] && !isMajority(quoted.length) && isMajority(quoted.length + failures.length)) {
    return failures[0];
  }

  const quotes = quoted.map(({ path, evidence }) => ({ path, evidence }));
  const decided = (outcome: Reconsideration['outcome'], vote?: SubmittedVote): Answer<Reconsideration> => ({
    status: 'ok',
    value: { outcome, asked: reviewers.length, quotes, reason: vote?.reason ?? '' },
  });
  if (isMajority(quoted.length)) return decided(await outcomeByProbe(run, finding), quoted[0]);
  if (isMajority(refuting.length)) return decided('unquoted');
  const others = votes.filter(({ choice }) => choice !== 'refute');
  return decided('upheld', others.find(({ choice }) => choice !== 'unsure') ?? others[0]);
}

async function outcomeByProbe(run: RunContext, finding: Finding): Promise<Reconsideration['outcome']> {
  if (!finding.reproduced) return 'refuted';
  const seen = await run.probes.recheck(finding, run.subject.change);
  return seen === undefined ? 'script-not-run' : seen.answer === 'gone' ? 'refuted' : 'script-fails';
}

/** Has the first reviewer answer a question about the change, or about the finding in whose thread it is asked. */
export async function answerQuestion(
  { agent, reviewers: [reviewer], subject: { change }, gateway }: RunContext,
  question: string,
  about?: { readonly finding?: Finding; readonly thread: string },
): Promise<Answer<{ text: string }>> {
  await gateway.require([reviewer.model]);
  // Its brief is for finding faults, which is not what is asked.
  return agent.ask({ ...reviewer, brief: '' }, partWith(change, about?.finding), {
    name: 'answer',
    tool: submitAnswer,
    text: paragraphs(
      ANSWER_TASK,
      about?.finding && listFindings(agent.fence, [about.finding], describeFinding),
      about && agent.fence.wrap('THREAD', about.thread),
      agent.fence.wrap('QUESTION', question),
    ),
  });
}
