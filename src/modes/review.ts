import { isLive } from '../findings/finding.js';
import { recognise, reconcile } from '../findings/identity.js';
import { applyPolicy } from '../memory/policy.js';
import type { Assessment, Outcome, Session } from '../review/assessment.js';
import { classBotComments } from '../review/other-bots.js';
import { assess, groupByPart } from '../review/pipeline.js';
import type { Roles } from '../review/schedule.js';
import { messageOf } from '../system/errors.js';

export async function review(session: Session, roles?: Roles): Promise<Outcome> {
  const assessment = await assess(session, roles);
  // A reused verdict makes no model call, for other bots' comments either.
  if (assessment.reviewed.length === 0 || session.settings.otherBots.length === 0) return assessment;
  return withOtherBots(session, assessment).catch((error: unknown) => {
    session.agent.logger.warn(`Other bots' comments were not classed: ${messageOf(error)}`);
    return assessment;
  });
}

/** A valid comment joins the findings. It is not `fresh`: its bot has said it inline already. */
async function withOtherBots(
  { agent, settings, lastIds }: Session,
  assessment: Assessment,
): Promise<Outcome> {
  const remarks = (await agent.subject.botRemarks?.()) ?? [];

  const { comments, findings } = await classBotComments(
    agent,
    groupByPart(assessment.change, assessment.parts, remarks),
    settings,
  );
  const repeats = recognise(findings, assessment.findings.filter(isLive));
  const news = findings
    .filter((finding) => !repeats.has(finding))
    .map((finding) => applyPolicy(finding, settings));
  return {
    ...assessment,
    findings: reconcile(assessment.findings, news, lastIds).findings,
    botComments: comments,
  };
}
