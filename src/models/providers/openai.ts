import type { ConnectRequest, Model } from '../model.js';
import { chatModel } from '../protocols/chat.js';
import { OpenAiServer } from '../protocols/openai-server.js';
import { responsesModel } from '../protocols/responses.js';
import { withToolsIfPossible } from '../protocols/tool-support.js';

export function connect(request: ConnectRequest): Model {
  const endpoint = request.endpoint();
  const { baseUrl = 'https://api.openai.com/v1' } = endpoint;
  const server = new OpenAiServer(request, endpoint, baseUrl);
  const isOpenAi = /(^|\.)api\.openai\.com$/.test(new URL(baseUrl).hostname);

  // Not streamed: a local model may read a long prompt in silence for minutes, which is no stall.
  const chat = (tools: boolean): Model => chatModel(server, { tools, streams: false });
  const responses = responsesModel(server, request.effort);
  const ways = isOpenAi ? [responses] : [chat(true), responses];
  return {
    streams: isOpenAi,
    reply: withToolsIfPossible(request.name, ways, chat(false), endpoint.logger),
    verify: server.verify,
  };
}
