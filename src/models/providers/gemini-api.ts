import type { ConnectRequest, Model } from '../model.js';
import { chatModel } from '../protocols/chat.js';
import { OpenAiServer } from '../protocols/openai-server.js';
import { withToolsIfPossible } from '../protocols/tool-support.js';

/** Google's OpenAI-compatible endpoint. */
export function connect(request: ConnectRequest): Model {
  const endpoint = request.endpoint();
  // The gemini CLI shares this address, and takes it without the path.
  const url = new URL(endpoint.baseUrl ?? 'https://generativelanguage.googleapis.com');
  if (!/\/(openai|v1)\/?$/.test(url.pathname)) {
    url.pathname = url.pathname.replace(/(\/v1beta)?\/?$/, '/v1beta/openai');
  }
  const server = new OpenAiServer(request, endpoint, url.href);
  const chat = (tools: boolean): Model => chatModel(server, { tools, streams: true });
  return {
    streams: true,
    reply: withToolsIfPossible(request.name, [chat(true)], chat(false), endpoint.logger),
    verify: server.verify,
  };
}
