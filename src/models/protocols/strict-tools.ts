import { sum } from '../../system/lists.js';
import { memoize } from '../../system/memo.js';
import type { Tool } from '../model.js';

/** The Anthropic API's limits on the strict tools of one request, taken together. */
const MOST = { tools: 20, optional: 24, unions: 16 };

interface Schema {
  readonly type?: string | readonly string[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly items?: Schema;
  readonly anyOf?: readonly Schema[];
}

/** As many tools as the limits allow. The answers come first: a malformed lookup costs only a turn. */
export function strictTools(tools: readonly Tool[]): Set<Tool> {
  const isAnswer = ({ name }: Tool): number => Number(name.startsWith('submit_'));
  const chosen = new Set<Tool>();
  for (const tool of tools.toSorted((a, b) => isAnswer(b) - isAnswer(a))) {
    if (fits([...chosen, tool])) chosen.add(tool);
  }
  return chosen;
}

function fits(tools: readonly Tool[]): boolean {
  const schemas = tools.flatMap(({ schema }) => withNested(schema));
  const optional = schemas.map(
    ({ properties = {}, required = [] }) => Object.keys(properties).length - required.length,
  );
  const unions = schemas.filter(({ type, anyOf }) => anyOf !== undefined || Array.isArray(type));
  return tools.length <= MOST.tools && sum(optional) <= MOST.optional && unions.length <= MOST.unions;
}

const withNested: (schema: Schema) => Schema[] = memoize((schema: Schema) => {
  const { properties = {}, items, anyOf = [] } = schema;
  return [schema, ...[...Object.values(properties), ...(items ? [items] : []), ...anyOf].flatMap(withNested)];
});
