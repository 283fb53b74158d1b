// A debate or a loop in the test's own process, on a real repository, with commits going to its branch.
import type { Probes } from '../../src/agent/probes.js';
import { branchMover } from '../../src/change/local.js';
import { debate } from '../../src/run/debate.js';
import { loop } from '../../src/run/loop.js';
import { Repository, type Files } from '../support/repository.js';
import type { Script } from '../support/script.js';
import { changeBetween, scriptedRun } from '../support/scripted-run.js';

interface Options {
  inputs?: Record<string, unknown>;
  /** Changes the checkout before the run. */
  prepare?: (repository: Repository) => unknown;
  /** Stands in for the findings' probes. */
  checkFix?: (repository: Repository) => Probes['checkFix'];
}

export async function fixLocally(base: Files, head: Files, script: Script, options: Options = {}) {
  const change = await changeBetween(base, head);
  const repository = new Repository(change.git.dir);
  options.prepare?.(repository);
  const run = await scriptedRun(change, script, { fix: 'commit', ...options.inputs });
  if (options.checkFix) run.probes.checkFix = options.checkFix(repository);
  const move = await branchMover(change.git);
  const outcome = await (run.settings.mode === 'loop' ? loop : debate)({
    ...run,
    fixTarget: { deliver: (commit) => move(change.head, commit) },
  }).finally(() => run.runner.close());
  const findings = await run.log.findingsAt(outcome.delivered?.change ?? change);
  return {
    ...outcome,
    findings,
    repository,
    tests: run.runner.logOf('tests'),
    warnings: run.logger.warnings,
    fixOf: ({ title }: { title: string }) => findings.find((found) => found.title === title)!.fix,
    calls: (task: string) => run.calls.filter((call) => call.task === task),
  };
}
