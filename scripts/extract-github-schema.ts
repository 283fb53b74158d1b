// Rewrites __tests__/support/github-api.json from GitHub's OpenAPI description, which is too large to depend on.
// Usage: npx tsx scripts/extract-github-schema.ts PATH/TO/@octokit/openapi/generated/api.github.com.json
import { readFileSync, writeFileSync } from 'node:fs';

const OPERATIONS =
  `pulls/get pulls/list pulls/list-files pulls/create-review pulls/list-reviews pulls/list-review-comments
  pulls/list-review-comments-for-repo issues/list-comments issues/create-comment issues/update-comment
  reactions/create-for-issue-comment repos/get repos/get-commit repos/compare-commits repos/create-commit-status
  issues/delete-comment pulls/delete-review-comment pulls/update-review-comment issues/list-comments-for-repo
  pulls/create-reply-for-review-comment reactions/create-for-pull-request-review-comment
  git/create-blob git/create-tree git/create-commit git/update-ref repos/get-content
  actions/download-job-logs-for-workflow-run
  repos/get-combined-status-for-ref repos/get-collaborator-permission-level`.split(/\s+/);

const api = JSON.parse(readFileSync(process.argv[2]!, 'utf8'));
const resolve = (node: any) => (node.$ref ? api.components.parameters[node.$ref.split('/').at(-1)] : node);

/** Without prose, and closed to unknown fields so that a misspelt one is caught. */
function bare(schema: any): any {
  const { type, enum: values, required, items, properties } = schema;
  const fields = properties && Object.entries(properties).map(([name, field]) => [name, bare(field)]);
  return {
    type,
    enum: values,
    required,
    items: items && bare(items),
    ...(fields && { properties: Object.fromEntries(fields), additionalProperties: false }),
  };
}

const operations = Object.entries<any>(api.paths).flatMap(([path, methods]) =>
  Object.entries<any>(methods)
    .filter(([, operation]) => OPERATIONS.includes(operation.operationId))
    .map(([method, { operationId, parameters = [], requestBody }]) => ({
      id: operationId,
      method: method.toUpperCase(),
      path,
      query: parameters
        .map(resolve)
        .flatMap((parameter: any) => (parameter.in === 'query' ? parameter.name : [])),
      body: requestBody && bare(requestBody.content['application/json'].schema),
    })),
);
const source = 'github/rest-api-description, by way of @octokit/openapi. MIT licence, Copyright (c) GitHub.';
writeFileSync(
  '__tests__/support/github-api.json',
  `${JSON.stringify({ source, operations }, undefined, 1)}\n`,
);
