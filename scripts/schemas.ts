// Rewrites the JSON Schemas in docs/schemas from the zod schemas.
import { writeFileSync } from 'node:fs';
import { SCHEMAS } from './published-schemas.js';

for (const [path, schema] of Object.entries(SCHEMAS)) {
  writeFileSync(path, `${JSON.stringify(schema, undefined, 2)}\n`);
}
