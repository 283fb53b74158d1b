import { byPart, halve, type Part } from '../change/parts.js';
import type { Candidate, Place } from '../findings/finding.js';
import type { ProbeRun } from '../findings/probe.js';
import { noFindings } from '../prompts/match.js';
import { howToVote } from '../prompts/tool-loop.js';
import type { Reviewer } from '../reviewers/reviewer.js';
import { inBatches } from '../system/lists.js';
import { clip, oneLine, paragraphs, type Optional } from '../system/text.js';
import type { Agent } from './agent.js';
import { submitVotes, type SubmittedVote } from './answer-tools.js';
import { describeCase } from './comparer.js';
import type { Fence } from './fence.js';
import { showPath } from './shared-prompt.js';
import { spelling } from './tool.js';
import type { Answer } from './tool-loop.js';

/** More than this, and the votes risk the limit on a reply's length. */
const MOST_PER_POLL = 40;

export type Item = Place & { readonly title: string };

/** The lines under an item's heading. */
type Describe<T> = (item: T, earlier: readonly T[]) => readonly Optional[];

interface Question<T, C> {
  readonly task: string;
  readonly instructions: string;
  readonly choices: readonly C[];
  readonly describe: Describe<T>;
}

/** A vote, with its voter's id and what it is about. One that names no file has its item's. */
export type Ballot<T, C> = SubmittedVote & Readonly<{ reviewer: string; item: T; choice: C }>;

/** A poll that has failed has no votes. `objection` is the answer's `not_its_bug`. */
export type Poll<T, C> = Answer<{ objection: string }> & { readonly votes: Ballot<T, C>[] };

/** Every kind of vote: exactly one valid answer for each item. */
export async function poll<T extends Item, C extends SubmittedVote['choice']>(
  agent: Agent,
  reviewer: Reviewer,
  part: Part,
  items: readonly T[],
  { task, instructions, choices, describe }: Question<T, C>,
): Promise<Poll<T, C>> {
  const { token } = agent.fence;
  const votes: Ballot<T, C>[] = [];
  let objection = '';

  async function ask(shown: Part, asked: readonly T[]): Promise<Answer<unknown>> {
    const howToAnswer = asked.length > 0 ? howToVote(token, asked.length, choices) : noFindings(token);
    const answer = await agent.ask(reviewer, shown, {
      name: task,
      tool: submitVotes,
      text: paragraphs(instructions, listFindings(agent.fence, asked, describe), howToAnswer),
      check: (submitted) => voteProblem(submitted, token, asked.length, choices),
    });
    if (answer.status !== 'ok') return answer;
    objection ||= answer.value.not_its_bug.trim();
    for (const vote of answer.value.votes.toSorted((a, b) => a.id - b.id)) {
      // `FALSE_POSITIVE` and `false_positive` belong to different tasks, so the letter case is set by the task.
      const [item, choice] = [asked[vote.id - 1], spelling(choices, vote.choice)];
      if (!item || !choice) continue;
      votes.push({ ...vote, reviewer: reviewer.id, item, choice, path: vote.path || item.path });
    }
    return answer;
  }

  for (const batch of inBatches(items, MOST_PER_POLL)) {
    const answer = await askHalving(part, batch, byPart, ask);
    if (answer.status !== 'ok') return { ...answer, votes: [] };
  }
  return { status: 'ok', value: { objection }, votes };
}

function voteProblem(
  { fence, votes }: { readonly fence: string; readonly votes: readonly SubmittedVote[] },
  token: string,
  total: number,
  choices: readonly string[],
): string | undefined {
  if (fence !== token) return 'The fence is wrong: it must be the token of the FINDINGS block.';
  const foreign = votes.find(({ id, choice }) => id < 1 || id > total || !spelling(choices, choice));
  if (foreign) {
    return `The vote ${foreign.choice} on #${foreign.id} is not among this task's ids and choices.`;
  }
  for (let id = 1; id <= total; id++) {
    const cast = votes.filter((vote) => vote.id === id).length;
    if (cast !== 1) return `#${id} has ${cast === 0 ? 'no vote' : 'more than one vote'}.`;
  }
  return undefined;
}

/** Only our own headings start a line, so no text inside can pose as another finding. */
export function listFindings<T extends Item>(
  fence: Fence,
  items: readonly T[],
  describe: Describe<T>,
): string {
  const entries = items.map((item, index) => {
    const details = describe(item, items.slice(0, index)).filter(Boolean).join('\n').replace(/^/gm, '    ');
    return `[#${index + 1}] ${showPath(item.path)}:${item.startLine} ${oneLine(item.title)}\n${details}`;
  });
  return fence.wrap('FINDINGS', entries.join('\n\n'));
}

/** A finding without its authors, and without their ratings, which would sway the vote. A probe that is `earlier` in the list is not repeated. */
export function describeFinding(finding: Candidate, earlier: readonly Candidate[] = []): Optional[] {
  const { category, description, evidence, removed, suggestions, startLine, endLine, script } = finding;
  const isShown = earlier.some((other) => other.script?.number === script?.number);
  return [
    `Category: ${category}`,
    startLine < endLine && `Lines: ${startLine} to ${endLine}`,
    `Claim: ${clip(description, 3000)}`,
    evidence !== '' && `Quoted code${removed ? ', which the change removes' : ''}: ${clip(evidence, 1000)}`,
    suggestions[0] !== undefined && `Proposed remedy: ${clip(suggestions[0], 1000)}`,
    script && (isShown ? `Probe: run ${script.number}, as above.` : describeProbe(script)),
    script && describeCase(script),
  ];
}

function describeProbe({ number, command, files }: ProbeRun): string {
  const texts = files.map(({ path, content }) => `File ${showPath(path)}:\n${content.trimEnd()}`);
  return [`Probe (run ${number}): ${command}`, ...texts].join('\n');
}

/**
 * Asks about some things in a part: its files, or findings in them. While the model finds the prompt too long, asks
 * about each half that `divide` gives some of them, until one fails. Gives the last answer.
 */
export async function askHalving<I, T>(
  part: Part,
  items: readonly I[],
  divide: (halves: readonly [Part, Part], items: readonly I[]) => Iterable<readonly [Part, readonly I[]]>,
  ask: (part: Part, items: readonly I[]) => Promise<Answer<T>>,
): Promise<Answer<T>> {
  let answer = await ask(part, items);
  const halves = answer.status !== 'ok' && answer.fault === 'too-long' && halve(part);
  for (const [half, share] of halves ? divide(halves, items) : []) {
    answer = await askHalving(half, share, divide, ask);
    if (answer.status !== 'ok') break;
  }
  return answer;
}
