// The scripted model behind each cloud's own login, paths, errors and framing.
import { createHash, createHmac } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { crc32 } from 'node:zlib';
import { sendJson } from './loopback.js';
import { KEYS, ModelServer, type Admitted, type HttpError } from './model-server.js';

export const AWS = {
  AWS_ACCESS_KEY_ID: 'ASIADUMMYACCESSKEY04',
  AWS_SECRET_ACCESS_KEY: 'dummy/aws/secret/0005',
  AWS_SESSION_TOKEN: 'dummy-aws-session-0006',
};
export const CLOUD_KEYS = {
  bedrock: 'dummy-bedrock-key-0007',
  vertex: 'ya29.dummy-vertex-0008',
  foundry: 'dummy-foundry-key-0009',
  entra: 'eyJdummy.entra.token0010',
  identity: 'dummy-identity-request-0011',
};
const VERSION = '2026-10-21';

/** Lets in a request with the right login and path, and words its errors in the cloud's own way. */
abstract class CloudServer extends ModelServer {
  protected abstract open(request: IncomingMessage, url: URL, bytes: Buffer): Admitted | HttpError;

  protected override admit(request: IncomingMessage, bytes: Buffer, response: ServerResponse) {
    const opened = this.open(request, new URL(request.url!, this.url), bytes);
    if ('path' in opened) return opened;
    if (opened.status === 400) this.violations.push(opened.message!);
    this.fail(response, opened);
    return undefined;
  }
}

const NOT_FOUND = { status: 404, message: 'no such path' };
const messages = (body: object): Admitted => ({ path: '/v1/messages', body });

export class BedrockServer extends CloudServer {
  protected open(request: IncomingMessage, url: URL, bytes: Buffer) {
    const { authorization, 'x-amz-security-token': session } = request.headers;
    const isSigned = authorization === signature(request, url, bytes) && session === AWS.AWS_SESSION_TOKEN;
    if (!isSigned && authorization !== `Bearer ${CLOUD_KEYS.bedrock}`) {
      // As AWS does, it repeats the session token.
      return {
        status: 403,
        message: `The signature does not match. x-amz-security-token:${String(session)}`,
      };
    }
    const model = /^\/model\/([^/]+)\/invoke-with-response-stream$/.exec(url.pathname)?.[1];
    const body = JSON.parse(bytes.toString());
    if (model === undefined) return NOT_FOUND;
    return 'model' in body || 'stream' in body || body.anthropic_version !== VERSION
      ? { status: 400, message: 'Malformed input request' }
      : messages({ ...body, model: decodeURIComponent(model) });
  }

  protected override fail(response: ServerResponse, { status, message, headers }: HttpError) {
    sendJson(response, status, { message }, headers);
  }

  protected override openStream(response: ServerResponse) {
    response.writeHead(200, { 'content-type': 'application/vnd.amazon.eventstream' });
    return (type: string, data?: object) =>
      response.write(
        type === 'error'
          ? frame(
              { ':message-type': 'exception', ':exception-type': 'throttlingException' },
              { message: 'Too many tokens, please wait before trying again.' },
            )
          : frame(
              { ':message-type': 'event', ':event-type': 'chunk' },
              { bytes: Buffer.from(JSON.stringify({ type, ...data })).toString('base64') },
            ),
      );
  }
}

/** The Authorization header that Signature Version 4 gives this request, for Bedrock in eu-west-1. */
function signature({ method, headers }: IncomingMessage, url: URL, body: Buffer) {
  const sha256 = (data: string | Buffer) => createHash('sha256').update(data).digest('hex');
  const signed = /SignedHeaders=([^,]*\bhost\b[^,]*)/.exec(headers.authorization ?? '')?.[1] ?? '';
  const time = String(headers['x-amz-date']);
  const scope = [time.slice(0, 8), 'eu-west-1', 'bedrock', 'aws4_request'];
  const canonical = [
    method,
    url.pathname.split('/').map(encodeURIComponent).join('/'),
    url.search.slice(1),
    ...signed.split(';').map((name) => `${name}:${String(headers[name])}`),
    '',
    signed,
    sha256(body),
  ];
  const text = ['AWS4-HMAC-SHA256', time, scope.join('/'), sha256(canonical.join('\n'))].join('\n');
  const mac = [...scope, text].reduce<Buffer>(
    (key, part) => createHmac('sha256', key).update(part).digest(),
    Buffer.from(`AWS4${AWS.AWS_SECRET_ACCESS_KEY}`),
  );
  return `AWS4-HMAC-SHA256 Credential=${AWS.AWS_ACCESS_KEY_ID}/${scope.join('/')}, SignedHeaders=${signed}, Signature=${mac.toString('hex')}`;
}

/** One message of an AWS event stream: two lengths, a checksum, the headers, the payload and a checksum. */
function frame(headers: Record<string, string>, payload: object) {
  const uint32 = (n: number) => Buffer.from(n.toString(16).padStart(8, '0'), 'hex');
  const checked = (...parts: Buffer[]) => Buffer.concat([...parts, uint32(crc32(Buffer.concat(parts)))]);
  const STRING = 7;
  const head = Buffer.concat(
    Object.entries(headers).map(([name, value]) =>
      Buffer.from([name.length, ...Buffer.from(name), STRING, 0, value.length, ...Buffer.from(value)]),
    ),
  );
  const body = Buffer.from(JSON.stringify(payload));
  return checked(checked(uint32(16 + head.length + body.length), uint32(head.length)), head, body);
}

/** Google puts an error in a list. */
abstract class GoogleServer extends CloudServer {
  protected override fail(response: ServerResponse, { status, type, message, headers }: HttpError) {
    sendJson(response, status, [{ error: { code: status, message, status: type } }], headers);
  }
}

export class VertexServer extends GoogleServer {
  protected open({ headers }: IncomingMessage, url: URL, bytes: Buffer) {
    if (headers.authorization !== `Bearer ${CLOUD_KEYS.vertex}`) {
      return {
        status: 401,
        type: 'UNAUTHENTICATED',
        message: 'Request had invalid authentication credentials.',
      };
    }
    const path =
      /^\/v1\/projects\/my-project\/locations\/global\/publishers\/anthropic\/models\/(.+):streamRawPredict$/;
    const model = path.exec(url.pathname)?.[1];
    const body = JSON.parse(bytes.toString());
    if (model === undefined) return NOT_FOUND;
    return 'model' in body || body.anthropic_version !== VERSION
      ? { status: 400, message: 'Extra inputs are not permitted' }
      : messages({ ...body, model });
  }
}

export class GeminiServer extends GoogleServer {
  protected override admit(request: IncomingMessage, bytes: Buffer, response: ServerResponse) {
    if (request.headers.authorization === `Bearer ${KEYS.gemini}`) {
      return super.admit(request, bytes, response);
    }
    this.fail(response, { status: 400, type: 'INVALID_ARGUMENT', message: 'Please pass a valid API key' });
    return undefined;
  }

  protected open(_: IncomingMessage, { pathname: path }: URL, bytes: Buffer) {
    return path === '/v1beta/openai/chat/completions'
      ? { path, body: JSON.parse(bytes.toString()) }
      : NOT_FOUND;
  }
}

export class FoundryServer extends CloudServer {
  protected open({ headers }: IncomingMessage, url: URL, bytes: Buffer) {
    if (
      headers['x-api-key'] !== CLOUD_KEYS.foundry &&
      headers.authorization !== `Bearer ${CLOUD_KEYS.entra}`
    ) {
      return { status: 401, message: 'Access denied due to invalid subscription key.' };
    }
    if (headers['anthropic-version'] !== VERSION) {
      return { status: 400, message: 'anthropic-version is required' };
    }
    return url.pathname === '/anthropic/v1/messages' ? messages(JSON.parse(bytes.toString())) : NOT_FOUND;
  }
}

/** GitHub's issuer of identity tokens, and an Anthropic API that takes only what they were traded for. */
export class FederationServer extends CloudServer {
  readonly minted: string[] = [];
  lifetime = 3600;
  private readonly unused = new Set<string>();

  get runnerEnv() {
    return {
      ACTIONS_ID_TOKEN_REQUEST_URL: `${this.url}/identity?api-version=2.0`,
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: CLOUD_KEYS.identity,
    };
  }

  private mint(prefix: string) {
    this.minted.push(`${prefix}-dummy-${this.minted.length}-minted`);
    return this.minted.at(-1)!;
  }

  protected override admit(request: IncomingMessage, bytes: Buffer, response: ServerResponse) {
    const { pathname, searchParams } = new URL(request.url!, this.url);
    if (pathname === '/identity') {
      const isRight =
        request.headers.authorization === `Bearer ${CLOUD_KEYS.identity}` &&
        searchParams.get('audience') === 'https://api.anthropic.com';
      const value = this.mint('jwt');
      this.unused.add(value);
      sendJson(response, isRight ? 200 : 403, isRight ? { value } : {});
    } else if (pathname === '/v1/oauth/token') {
      const {
        assertion,
        federation_rule_id: rule,
        organization_id: organization,
      } = JSON.parse(bytes.toString());
      if (this.unused.delete(assertion) && rule === 'fdrl_1' && organization === 'org-1') {
        sendJson(response, 200, {
          access_token: this.mint('sk-ant-oat'),
          token_type: 'Bearer',
          expires_in: this.lifetime,
        });
      } else {
        this.fail(response, { status: 401, type: 'authentication_error', message: 'Authentication failed' });
      }
    } else return super.admit(request, bytes, response);
    return undefined;
  }

  protected open({ headers }: IncomingMessage, _: URL, bytes: Buffer) {
    const isKnown = this.minted.some(
      (token) => token.startsWith('sk-') && headers.authorization === `Bearer ${token}`,
    );
    if (!isKnown) return { status: 401, type: 'authentication_error', message: 'invalid token' };
    return 'anthropic-workspace-id' in headers || 'x-api-key' in headers
      ? { status: 400, message: 'a federated token takes no other header' }
      : messages(JSON.parse(bytes.toString()));
  }
}
