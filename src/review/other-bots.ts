import { BOT_CHOICES } from '../agent/answer-tools.js';
import { poll, type Ballot, type Item } from '../agent/poll.js';
import type { Change } from '../change/change.js';
import { matches } from '../change/globs.js';
import { groupByPart, type Part } from '../change/parts.js';
import type { Remark } from '../change/subject.js';
import { isLive, type Candidate } from '../findings/finding.js';
import { recognise } from '../findings/identity.js';
import { toCandidate } from '../findings/merge.js';
import { tally } from '../findings/tally.js';
import { BOT_COMMENTS_BRIEF, BOT_COMMENTS_TASK } from '../prompts/examine.js';
import { applyPolicy } from '../record/policy.js';
import { findIn } from '../record/snapshot.js';
import { isAskedFor, type RunContext } from '../run/context.js';
import { messageOf } from '../system/errors.js';
import { clip, oneLine } from '../system/text.js';
import type { Assessment, BotComment } from './assessment.js';

type Classed = Ballot<Remark & Item, BotComment['class']>;

/** Adds other bots' valid comments to the findings. They are not `fresh`: their bots have posted them. */
export async function addOtherBots(run: RunContext, assessment: Assessment): Promise<Assessment> {
  const { subject, settings, logger, log } = run;
  // A reused verdict makes no model call, for other bots' comments either.
  if (assessment.reviewed.length === 0 || settings.otherBots.length === 0) return assessment;
  try {
    const { change, parts } = assessment;
    const classed: Classed[] = [];
    for (const [part, remarks] of groupByPart(change, parts, (await subject.botRemarks?.()) ?? [])) {
      classed.push(...(await classify(run, part, remarks)));
    }
    const valid = classed.filter(({ choice }) => choice === 'valid');
    const findings = await Promise.all(valid.map((vote) => adopt(change, vote)));
    const repeats = recognise(findings, assessment.findings.filter(isLive));
    const news = findings
      .filter((finding) => !repeats.has(finding))
      .map((finding) => applyPolicy(finding, settings));
    await log.raise(change, news);
    const now = (await log.findingsAt(change)).filter((finding) => isAskedFor(run, finding));
    const botComments = classed.map(({ item, choice, reason }) => ({ ...item, class: choice, reason }));
    return { ...assessment, findings: now, botComments };
  } catch (error) {
    logger.warn(`Other bots' comments were not classed: ${messageOf(error)}`);
    return assessment;
  }
}

async function classify({ agent, settings }: RunContext, part: Part, remarks: Remark[]): Promise<Classed[]> {
  const { model, suppress } = settings;
  const rulesFor = ({ path }: Item): typeof suppress =>
    suppress.filter((rule) => rule.path === undefined || matches(rule.path, path));
  const items = remarks.map((remark) => ({ ...remark, title: clip(oneLine(remark.body), 120) }));
  const answer = await poll(agent, { id: 'panel', brief: BOT_COMMENTS_BRIEF, model }, part, items, {
    task: 'bot-comments',
    instructions: BOT_COMMENTS_TASK,
    choices: BOT_CHOICES,
    describe: (item) => [
      clip(item.body, 3000),
      ...rulesFor(item).map(
        (rule) => `Suppression rule: ${rule.category ?? 'any category'}. ${rule.reason ?? ''}`,
      ),
    ],
  });
  if (answer.status !== 'ok') throw new Error(answer.detail);

  return answer.votes.map((vote) => {
    // The model may say what a comment is about; only the settings can suppress it.
    const rule = rulesFor(vote.item).find(
      ({ category }) => !category || category === vote.category || vote.choice === 'suppressed',
    );
    const choice = rule ? 'suppressed' : vote.choice === 'suppressed' ? 'valid' : vote.choice;
    return { ...vote, choice, reason: rule?.reason ?? vote.reason };
  });
}

async function adopt(change: Change, { item, ...submitted }: Classed): Promise<Candidate> {
  const { head } = await change.source(item.path);
  const finding = toCandidate([
    {
      ...item,
      reviewer: item.author,
      voice: item.author,
      removed: false,
      severity: submitted.severity ?? 'minor',
      category: submitted.category ?? 'logic-error',
      confidence: submitted.confidence ?? 1,
      description: `${clip(item.body, 1500)}\n\n${submitted.reason}`,
      evidence: head.find(({ number }) => number === item.endLine)?.text ?? '',
      suggestion: '',
      acceptable: false,
    },
  ]);
  const place = await findIn(change, finding);
  return { ...tally(finding, 1), ...place, alreadySaid: { by: item.author, url: item.url } };
}
