import { UserError } from './errors.js';

export const PROXY_VARIABLES = /^(https?|no)_proxy$|^NODE_EXTRA_CA_CERTS$|^SSL_CERT_(FILE|DIR)$/i;

export function proxies(): [variable: string, address: string][] {
  const variables = ['https_proxy', 'HTTPS_PROXY', 'http_proxy', 'HTTP_PROXY'];
  return variables.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : []));
}

/** curl and git read `host:3128` as `http://host:3128`. This makes every library and program that we use agree. */
export function completeProxyVariables(): void {
  for (const [name, address] of proxies()) {
    process.env[name] = address.trim().replace(/^(?!\w+:\/\/|$)/, 'http://');
  }
}

/** The message leaves the address out, since it may hold a password. */
export function checkProxyVariables(): void {
  const [name] = proxies().find(([, url]) => !/^https?:/i.test(url) || !URL.canParse(url)) ?? [];
  if (name) throw new UserError(`${name} must be an HTTP proxy's address, such as http://proxy:3128.`);
}

/** To add to the message of a connection that failed. */
export function proxyHint(): string {
  const [name] = proxies()[0] ?? [];
  return name ? ` (${name} is set: check it, and no_proxy)` : '';
}
