import type { Gateway } from '../../src/models/gateway.js';
import { AGREEABLE, Raw, readCall, type Call, type Script } from './script.js';

/** Stands in for `Gateway.reply`, with no server. */
export function scriptedReply(script: () => Script, calls: Call[] = []): Gateway['reply'] {
  return async (model, { shared, task, turns, answer }) => {
    const later = turns.flatMap(({ results, note }) => [...results.map(({ text }) => text), note ?? '']);
    const call: Call = {
      ...readCall([shared, task, ...later].join('\n')),
      api: 'anthropic',
      model,
      turn: turns.length,
      hasTools: true,
      body: undefined,
    };
    calls.push(call);
    const said = await (script()[call.task] ?? AGREEABLE[call.task])!(call);
    const { text = '', tools = [] }: Raw['how'] =
      said instanceof Raw ? said.how : { tools: [{ name: answer.name, input: said }] };
    return {
      stop: 'finished',
      text,
      calls: tools.map((tool) => ({ id: 'call', ...tool })),
      usage: undefined,
      raw: undefined,
    };
  };
}
