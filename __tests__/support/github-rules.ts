// What GitHub refuses: first by its published schemas, then by the limits that the schemas leave out.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Ajv } from 'ajv';
import { digest } from '../../src/findings/digest.js';

const { operations } = JSON.parse(readFileSync(new URL('github-api.json', import.meta.url), 'utf8'));
const ajv = new Ajv({ strict: false });

export class Refused extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export const PERMISSIONS: Record<string, string> = {
  'pulls/create-review': 'pull-requests',
  'issues/create-comment': 'pull-requests',
  'issues/update-comment': 'pull-requests',
  'issues/delete-comment': 'pull-requests',
  'pulls/delete-review-comment': 'pull-requests',
  'pulls/update-review-comment': 'pull-requests',
  'reactions/create-for-issue-comment': 'pull-requests',
  'reactions/create-for-pull-request-review-comment': 'pull-requests',
  'pulls/create-reply-for-review-comment': 'pull-requests',
  'repos/create-commit-status': 'statuses',
};

export function route(method: string, url: URL, body: unknown) {
  const path = url.pathname.replace(/^\/api\/v3/, '');
  const matching = operations.flatMap((operation: any) => {
    const match = new RegExp(
      `^${operation.path.replaceAll('.', '[.]').replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`,
    ).exec(path);
    return match && operation.method === method ? { ...operation, params: { ...match.groups } } : [];
  });
  // A literal segment wins over a parameter.
  const [operation] = matching.sort(
    (a: any, b: any) => Object.keys(a.params).length - Object.keys(b.params).length,
  );
  if (!operation) return undefined;
  const stray = [...url.searchParams.keys()].find((name) => !operation.query.includes(name));
  const invalid = operation.body && !ajv.validate(operation.body, body) ? ajv.errorsText() : undefined;
  return {
    id: operation.id as string,
    params: operation.params,
    problem: stray ? `unknown parameter ${stray}` : invalid,
  };
}

/** GitHub's GraphQL schema takes seconds to load, so a query that has met it is remembered on disk. */
export async function queryProblem(query: string) {
  const folder = fileURLToPath(new URL('../../node_modules/.cache/valid-queries', import.meta.url));
  const file = join(folder, digest(query));
  if (existsSync(file)) return undefined;
  const [invalid] = (await import('@octokit/graphql-schema')).validate(query);
  if (invalid) return invalid.message;
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, query);
  return undefined;
}

export function bodyProblem(body: any): string | undefined {
  const texts = [body?.body, ...(body?.comments ?? []).map((comment: any) => comment.body)];
  if (texts.some((text) => text?.length > 65_536)) return 'Body is too long (maximum is 65536 characters)';
  if (body?.description?.length > 140) return 'description is too long (maximum is 140 characters)';
  if (/[\u{10000}-\u{10ffff}]/u.test(body?.description ?? '')) {
    return "description doesn't accept 4-byte Unicode";
  }
  return undefined;
}

export function reviewProblem(
  review: any,
  patchOf: (path: string) => string | undefined,
): string | undefined {
  if (review.event !== 'COMMENT' || !review.body || !review.commit_id) {
    return 'a review needs COMMENT, a body and a commit';
  }
  for (const {
    path,
    line,
    side,
    start_line: start = line,
    start_side: startSide = side,
  } of review.comments ?? []) {
    if (!['LEFT', 'RIGHT'].includes(side) || startSide !== side) return 'Line could not be resolved';
    const hunks = [...(patchOf(path) ?? '').matchAll(/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm)];
    const [first, length] =
      hunks
        .map((hunk) => (side === 'LEFT' ? [hunk[1], hunk[2]] : [hunk[3], hunk[4]]).map((n) => Number(n ?? 1)))
        .find(([from, size]) => line >= from! && line < from! + size!) ?? [];
    if (length === undefined) return 'line must be part of the diff';
    if (start < first! || start > line) return 'start line must be part of the same hunk as the line.';
  }
  return undefined;
}
