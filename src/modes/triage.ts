import { convene } from '../panel/council.js';
import { docket } from './assess.js';
import type { Outcome, Session } from './session.js';

/** Sorts the findings of an earlier review, which arrive as `known`. It reviews nothing. */
export async function triage({ panel, settings, change, known }: Session): Promise<Outcome> {
  await panel.gateway.require([settings.model]);
  const council = await convene(panel, settings.model, docket(change, [], known), (reviewer, answer) => {
    panel.roll.mark(reviewer, answer);
  });
  return {
    change,
    parts: [],
    findings: known,
    fresh: new Set(),
    reviewed: [],
    unread: new Map(),
    complete: council.status === 'ok',
    judgements: council.status === 'ok' ? council.value : undefined,
  };
}
