import { z } from 'zod';
import { Denied } from '../../change/subject.js';
import { apiMessageOf, isForbidden } from './client.js';

/** GraphQL gives what it can of a repository, and an error for each field that it cannot. */
export const answerSchema = z.object({
  data: z.object({ repository: z.record(z.string(), z.unknown()).nullish() }).nullable(),
  errors: z
    .array(
      z.object({ type: z.string().optional(), message: z.string(), path: z.array(z.unknown()).optional() }),
    )
    .default([]),
});

export type Answer = z.infer<typeof answerSchema> & {
  /** Why the request as a whole failed. */
  readonly failure?: unknown;
};

/** Why a field of the repository is missing, in whole or in part. */
export function failureOf(
  { errors, failure }: Answer,
  field: string,
  permissions: readonly string[],
): Error | undefined {
  if (failure !== undefined) return asDenial(failure, permissions);
  const error = errors.find(({ path = [] }) => path.length < 2 || path[1] === field);
  if (!error) return undefined;
  if (error.type === 'NOT_FOUND') {
    return new Error(`it does not exist, or needs ${permissions.join(' and ')}`);
  }
  return ['FORBIDDEN', 'INSUFFICIENT_SCOPES'].includes(error.type ?? '')
    ? new Denied(permissions)
    : asDenial(new Error(error.message), permissions);
}

/** Tells a missing permission from any other failure. */
export function asDenial(error: unknown, permissions: readonly string[]): Error {
  const message = apiMessageOf(error);
  const isDenied = /not accessible/i.test(message) || isForbidden(error);
  return isDenied ? new Denied(permissions) : new Error(message);
}
