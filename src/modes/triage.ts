import type { Outcome, Session } from '../review/assessment.js';
import { askCouncil } from '../review/council.js';
import { groupByPart } from '../review/pipeline.js';

/** Sorts the findings of an earlier review, which arrive as `known`. It reviews nothing. */
export async function triage({ agent, settings, change, known }: Session): Promise<Outcome> {
  await agent.gateway.require([settings.model]);
  const council = await askCouncil(
    agent,
    settings.model,
    groupByPart(change, [], known),
    (reviewer, answer) => {
      agent.statuses.mark(reviewer, answer);
    },
  );
  return {
    change,
    parts: [],
    findings: known,
    fresh: new Set(),
    reviewed: [],
    unread: new Map(),
    complete: council.status === 'ok',
    decisions: council.status === 'ok' ? council.value : undefined,
  };
}
