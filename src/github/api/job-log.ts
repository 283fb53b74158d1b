import { Denied } from '../../change/subject.js';
import { withDeadline } from '../../system/signals.js';
import { printable } from '../../system/text.js';
import { apiMessageOf, isForbidden, type GitHub } from './client.js';

const SECONDS = 20;
const LONGEST_LOG = 500 * 1024 * 1024;
const BLOCK = 128 * 1024;
const KEPT = { failing: 3, last: 2 };
/** Cheap, since it sees the whole log. What it keeps is looked at closely later. */
const MAY_FAIL = /FAIL|not ok |AssertionError|panic|Traceback|##\[error\]|[●✖✕]/;
const TIMESTAMP = /^\ufeff?\d{4}-\d\d-\d\dT[\d:.]+Z /gm;

/** A job's log without the runner's marks. Of a long one, the first stretches that name a failure, and its end. */
export async function readJobLog({ octokit, repo }: GitHub, id: number): Promise<string> {
  const asked = { ...repo, job_id: id, request: { once: true, parseSuccessResponseBody: false } };
  const { data } = await octokit.rest.actions.downloadJobLogsForWorkflowRun(asked).catch((error: unknown) => {
    throw asDenial(error, ['actions: read']);
  });
  const log = await withDeadline(SECONDS, new AbortController().signal, ({ signal }) =>
    failuresAndEnd((data as ReadableStream<Uint8Array>).pipeThrough(new TextDecoderStream(), { signal })),
  );
  // After the last error come only the steps that clean up.
  const lastError = log.lastIndexOf('##[error]');
  const end = lastError < 0 ? -1 : log.indexOf('\n', lastError);
  return printable(log.slice(0, end < 0 ? undefined : end).replace(TIMESTAMP, ''))
    .replace(/^##\[(?:end)?group\]/gm, '')
    .replaceAll('##[error]', 'error: ');
}

async function failuresAndEnd(chunks: AsyncIterable<string>): Promise<string> {
  const [failing, last]: [string[], string[]] = [[], []];
  let [pending, size] = ['', 0];
  for await (const chunk of chunks) {
    pending += chunk;
    if (pending.length < BLOCK) continue;
    const end = pending.lastIndexOf('\n') + 1 || pending.length;
    last.push(pending.slice(0, end));
    pending = pending.slice(end);
    const older = last.length > KEPT.last ? last.shift() : undefined;
    if (older !== undefined && failing.length < KEPT.failing && MAY_FAIL.test(older)) failing.push(older);
    if ((size += end) > LONGEST_LOG) break;
  }
  return [...failing, ...last, pending].join('');
}

/** Tells a missing permission from any other failure. */
export function asDenial(error: unknown, permissions: readonly string[]): Error {
  return isForbidden(error) ? new Denied(permissions) : new Error(apiMessageOf(error));
}
