import { Agent, EnvHttpProxyAgent, fetch as undiciFetch, type RequestInit } from 'undici';
import { lazy } from './memo.js';

export const PROXY_VARIABLES = /^(https?|no)_proxy$|^NODE_EXTRA_CA_CERTS$|^SSL_CERT_(FILE|DIR)$/i;

const dispatcher = lazy(() => {
  // A local model can think for longer than the default five minutes. reviewer-timeout is the only limit.
  const patient = { headersTimeout: 0, bodyTimeout: 0 };
  if (!Object.keys(process.env).some((name) => /^https?_proxy$/i.test(name))) return new Agent(patient);
  // A proxy cannot reach a server on this machine.
  const listed = process.env.no_proxy ?? process.env.NO_PROXY ?? '';
  const noProxy = listed === '*' ? listed : `${listed},localhost,127.0.0.1,[::1]`;
  return new EnvHttpProxyAgent({ ...patient, noProxy });
});

/** For model calls: Node's own fetch ignores HTTPS_PROXY. */
export const proxiedFetch = ((url: string, init: RequestInit) =>
  undiciFetch(url, { ...init, dispatcher: dispatcher() })) as unknown as typeof fetch;

/** An SDK adds its path to the end of the base URL, so a query in it must be given apart. */
export function splitQuery(url: string): { baseURL: string; defaultQuery: Record<string, string> } {
  const baseURL = url.replace(/\/*([?#].*)?$/, '');
  return { baseURL, defaultQuery: Object.fromEntries(new URL(url).searchParams) };
}
