// `services`: a sandbox has a loopback of its own, so each port is carried to the machine's over a Unix socket.
import { once } from 'node:events';
import { closeSync, mkdirSync, openSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { shellWord } from '../../system/text.js';

export interface Services {
  /** The sandbox must be shown these. */
  readonly sockets: readonly string[];
  /** A command for the sandbox. It returns once the ports are open there. */
  readonly relay?: string;
}

/** Runs in the sandbox, without privileges. A machine may have no IPv6, so a failure to listen is not fatal. */
const RELAY = `const net = require('net');
const listen = (port, host) => new Promise((done) => {
  net.createServer({ allowHalfOpen: true, noDelay: true }, (inner) => {
    const outer = net.connect({ path: './' + port, allowHalfOpen: true });
    inner.on('error', () => outer.destroy()).pipe(outer).on('error', () => inner.destroy()).pipe(inner);
  }).on('error', done).listen(port, host, done);
});
Promise.all(process.argv.slice(1).flatMap((port) => [listen(port, '127.0.0.1'), listen(port, '::1')]))
  .then(() => console.log('ready'));`;

/** The ports stay open until the signal fires. */
export async function openServices(ports: number[], scratch: string, signal: AbortSignal): Promise<Services> {
  if (ports.length === 0) return { sockets: [] };
  const folder = join(scratch, 'services');
  mkdirSync(folder);
  signal.throwIfAborted();
  // A socket's path may have only 107 bytes, which the folder's own could pass.
  const descriptor = openSync(folder, 'r');
  const servers = ports.map((port) =>
    createServer({ allowHalfOpen: true }, (inner) => {
      const outer = connect({ port, allowHalfOpen: true, noDelay: true, autoSelectFamily: true });
      pipeline(inner, outer, inner, { signal }).catch(() => undefined);
    }).listen({ path: `/proc/self/fd/${descriptor}/${port}`, signal }),
  );
  // After the servers, which use it to remove their sockets.
  signal.addEventListener('abort', closeSync.bind(null, descriptor));
  await Promise.all(servers.map((server) => once(server, 'listening', { signal })));

  const node = [process.execPath, '-e', RELAY, ...ports.map(String)].map(shellWord).join(' ');
  const relay = `(cd ${shellWord(folder)} && { ${node} & }) | read -r _`;
  return { sockets: ports.map((port) => join(folder, String(port))), relay };
}
