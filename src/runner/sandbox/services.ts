// `services`: a sandbox has a loopback of its own, so each port is carried to the machine's over a Unix socket.
import { once } from 'node:events';
import { mkdir, open } from 'node:fs/promises';
import { connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { unique } from '../../system/lists.js';
import { shellWord } from '../../system/text.js';

export interface Services {
  /** The sandbox must be shown these. */
  readonly sockets: readonly string[];
  /** A command for the sandbox. It returns once the ports are open there. */
  readonly relay?: string;
  readonly close: () => Promise<void>;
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

export async function openServices(listed: readonly number[], scratch: string): Promise<Services> {
  const ports = unique(listed);
  if (ports.length === 0) return { sockets: [], close: () => Promise.resolve() };
  const folder = join(scratch, 'services');
  await mkdir(folder);
  // A socket's path may have only 107 bytes, which the folder's own could pass.
  const handle = await open(folder);
  const connections = new Set<Socket>();
  const forward = (from: Socket, to: Socket): void => {
    connections.add(from);
    from.on('error', () => to.destroy()).on('close', () => connections.delete(from));
    from.pipe(to);
  };

  const servers = ports.map((port) =>
    createServer({ allowHalfOpen: true }, (inner) => {
      const outer = connect({ port, allowHalfOpen: true, noDelay: true, autoSelectFamily: true });
      forward(inner, outer);
      forward(outer, inner);
    }).listen(`/proc/self/fd/${handle.fd}/${port}`),
  );
  await Promise.all(servers.map((server) => once(server, 'listening')));

  const node = [process.execPath, '-e', RELAY, ...ports.map(String)].map(shellWord).join(' ');
  return {
    sockets: ports.map((port) => join(folder, String(port))),
    relay: `(cd ${shellWord(folder)} && { ${node} & }) | read -r _`,
    async close() {
      for (const connection of connections) connection.destroy();
      for (const server of servers) server.close();
      await handle.close();
    },
  };
}
