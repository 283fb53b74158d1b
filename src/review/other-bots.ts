import type { Agent } from '../agent/agent.js';
import { BOT_CHOICES, type SubmittedVote } from '../agent/answer-tools.js';
import { poll, type Item } from '../agent/poll.js';
import type { Change } from '../change/change.js';
import { matches } from '../change/globs.js';
import type { Part } from '../change/parts.js';
import type { Remark } from '../change/subject.js';
import type { Finding } from '../findings/finding.js';
import { toFinding } from '../findings/merge.js';
import { tally } from '../findings/tally.js';
import { judgedAt } from '../memory/follow.js';
import type { Settings } from '../settings/schema.js';
import { clip, oneLine } from '../system/text.js';

export interface BotComment extends Item {
  readonly author: string;
  readonly url: string;
  readonly class: (typeof BOT_CHOICES)[number];
  readonly reason: string;
}

const BRIEF = `You check what other review bots have said about this change. You owe them neither trust nor spite.`;
const INSTRUCTIONS = `Class each comment below against the code as it is now.
- valid: the problem is real, and still there. Give your own severity, confidence and category.
- already_fixed: it was real, and the code no longer has it.
- false_positive: it misreads the code, or names no problem.
- suppressed: it falls under one of the suppression rules listed with it.`;

/** Classes other bots' comments. The valid ones come back as findings. */
export async function classBotComments(
  agent: Agent,
  grouped: ReadonlyMap<Part, readonly Remark[]>,
  { model, suppress }: Settings,
): Promise<{ comments: BotComment[]; findings: Finding[] }> {
  const rulesFor = ({ path }: Item): Settings['suppress'] =>
    suppress.filter((rule) => rule.path === undefined || matches(rule.path, path));

  const [comments, findings]: [BotComment[], Finding[]] = [[], []];

  for (const [part, remarks] of grouped) {
    const batch = remarks.map((remark) => ({ ...remark, title: clip(oneLine(remark.body), 120) }));
    const answer = await poll(agent, { id: 'panel', brief: BRIEF, model }, part, batch, {
      task: 'bot-comments',
      instructions: INSTRUCTIONS,
      choices: BOT_CHOICES,
      describe: (item) => [
        clip(item.body, 3000),
        ...rulesFor(item).map(
          (rule) => `Suppression rule: ${rule.category ?? 'any category'}. ${rule.reason ?? ''}`,
        ),
      ],
    });
    if (answer.status !== 'ok') throw new Error(answer.detail);

    for (const [item, submitted] of answer.value) {
      // The model may say what a comment is about; only the settings can suppress it.
      const rule = rulesFor(item).find(
        ({ category }) => !category || category === submitted.category || submitted.choice === 'suppressed',
      );
      const verdict = rule ? 'suppressed' : submitted.choice === 'suppressed' ? 'valid' : submitted.choice;
      comments.push({ ...item, class: verdict, reason: rule?.reason ?? submitted.reason });
      if (verdict === 'valid') findings.push(await adopt(part.change, item, submitted));
    }
  }
  return { comments, findings };
}

async function adopt(change: Change, item: Remark & Item, submitted: SubmittedVote): Promise<Finding> {
  const { head } = await change.source(item.path);
  const finding = toFinding([
    {
      reviewer: item.author,
      voice: item.author,
      path: item.path,
      startLine: item.startLine,
      endLine: item.endLine,
      removed: false,
      severity: submitted.severity ?? 'minor',
      category: submitted.category ?? 'logic-error',
      confidence: submitted.confidence ?? 1,
      title: item.title,
      description: `${clip(item.body, 1500)}\n\n${submitted.reason}`,
      evidence: head[item.endLine - 1]?.text ?? '',
      suggestion: '',
      acceptable: false,
    },
  ]);
  return judgedAt(change, tally(finding, 1));
}
