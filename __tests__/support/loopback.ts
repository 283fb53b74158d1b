import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

export function sendJson(response: ServerResponse, status: number, body: unknown, headers: object = {}) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}

/** An HTTP server on 127.0.0.1. What it refuses as malformed is kept in `violations`, for tests to check. */
export abstract class Loopback {
  url = '';
  readonly violations: string[] = [];
  readonly server = createServer((request, response) => {
    const chunks: Buffer[] = [];
    request.on('data', (chunk: Buffer) => chunks.push(chunk));
    request.on('end', () => {
      this.serve(request, Buffer.concat(chunks), response).catch((error: unknown) => {
        this.violations.push(`the server itself failed: ${(error as Error).stack}`);
        response.destroy();
      });
    });
  });

  protected abstract serve(request: IncomingMessage, body: Buffer, response: ServerResponse): Promise<void>;

  async start() {
    await new Promise<void>((resolve) => this.server.listen(0, '127.0.0.1', resolve));
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  stop() {
    this.server.closeAllConnections();
    this.server.close();
  }
}
