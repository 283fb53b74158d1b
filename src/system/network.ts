import { EnvHttpProxyAgent } from 'undici';
import { lazy } from './memo.js';

export const PROXY_VARIABLES = /^(https?|no)_proxy$|^NODE_EXTRA_CA_CERTS$|^SSL_CERT_(FILE|DIR)$/i;

const hasProxy = (): boolean => Object.keys(process.env).some((name) => /^https?_proxy$/i.test(name));

const proxyAgent = lazy(() => {
  const noProxy = process.env.no_proxy ?? process.env.NO_PROXY ?? '';
  // A proxy cannot reach a server on this machine; the runner leaves these out too.
  return new EnvHttpProxyAgent({ noProxy: noProxy === '*' ? '*' : `${noProxy},localhost,127.0.0.1,[::1]` });
});

/** Node's own fetch ignores HTTPS_PROXY. */
export const proxiedFetch: typeof fetch = (url, init) =>
  fetch(url, hasProxy() ? { ...init, dispatcher: proxyAgent() } : init);

/** Half a second, doubling, with jitter so that parallel callers do not return together. */
export function backoffMs(attempt: number): number {
  return 500 * 2 ** (attempt - 1) * (0.75 + Math.random() / 4);
}

export function retryAfterMs(header: string | number | null | undefined): number | undefined {
  const seconds = parseFloat(String(header));
  return Number.isNaN(seconds) ? undefined : seconds * 1000;
}
