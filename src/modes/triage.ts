import { groupByPart } from '../change/parts.js';
import type { Outcome } from '../outcome.js';
import { askCouncil } from '../review/council.js';
import type { RunContext } from '../run-context.js';

/** Sorts the findings of an earlier review, and reviews nothing. */
export async function triage(run: RunContext): Promise<Outcome> {
  const {
    subject: { change },
    toSort = [],
  } = run;
  await run.gateway.require([run.settings.model]);
  const { decisions, answers, gaps } = await askCouncil(run, groupByPart(change, [], toSort));
  for (const { reviewer, answer } of answers) run.statuses.record(reviewer, answer);
  return { change, parts: [], findings: toSort, fresh: new Set(), reviewed: [], gaps, decisions };
}
