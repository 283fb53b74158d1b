import type { Finding } from '../findings/finding.js';
import type { RunContext } from '../run-context.js';

/** Unless a person asks, only what this run has raised is fixed, and a fix that was taken out is not made again. */
export function mayFix(
  { id, fixTakenOut }: Finding,
  fresh: ReadonlySet<string>,
  { fixRequested }: RunContext,
): boolean {
  return fixRequested === true || (fresh.has(id) && !fixTakenOut);
}
