import Anthropic from '@anthropic-ai/sdk';
import { oidcFederationProvider } from '@anthropic-ai/sdk/lib/credentials/oidc-federation';
import { WorkloadIdentityError, type AccessTokenProvider } from '@anthropic-ai/sdk/lib/credentials/types';
import { z } from 'zod';
import { parseJson } from '../../system/json.js';
import { MissingKey } from '../credentials.js';
import { httpError, ModelError } from '../faults.js';
import type { Model, Target } from '../model.js';
import { proxiedFetch, splitQuery } from '../protocols/http.js';
import { ANTHROPIC_OPTIONS, messagesModel } from '../protocols/messages.js';

const ANTHROPIC = 'https://api.anthropic.com';
const LONGEST_EXCHANGE_MS = 30_000;

export function connect(target: Target): Model {
  const { name, apiKey, baseUrl, get, nameOf } = target;
  const address = splitQuery(baseUrl ?? ANTHROPIC);
  // The SDK sends the key as a bearer token, which some gateways do not read.
  const defaultHeaders = { 'anthropic-workspace-id': get('workspace'), 'x-api-key': baseUrl && apiKey };
  const login = apiKey
    ? { apiKey, defaultHeaders }
    : { apiKey: null, credentials: federate(target, address.baseURL) };
  // Everything is passed, so that the SDK takes no key or address from the environment or a profile.
  const client = new Anthropic({ ...ANTHROPIC_OPTIONS, ...address, ...login, authToken: null });
  const refused =
    `Check ${nameOf('federationRule')} and ${nameOf('organization')}, and that the rule covers this repository ` +
    `and event. A rule over several workspaces needs ${nameOf('workspace')}.`;
  const verify: Model['verify'] = (signal) => client.models.retrieve(name, {}, { signal });
  return messagesModel(client, target, { verify, remedies: apiKey ? {} : { refused } });
}

const fetchBriefly: typeof fetch = (url, init) =>
  proxiedFetch(url, { ...init, signal: AbortSignal.timeout(LONGEST_EXCHANGE_MS) });

/** Trades the job's GitHub identity for a short-lived token. Both stay in this process, and are redacted. */
function federate({ get, need, logger }: Target, baseURL: string): AccessTokenProvider {
  const [url, key] = [get('identityUrl'), get('identityKey')];
  if (url === undefined || key === undefined) {
    throw new MissingKey("Federation needs the job's identity. Add id-token: write to its permissions.");
  }
  const exchange = oidcFederationProvider({
    federationRuleId: need('federationRule'),
    organizationId: need('organization'),
    serviceAccountId: get('serviceAccount'),
    workspaceId: get('workspace'),
    baseURL,
    fetch: fetchBriefly,
    // An identity token works once, so each exchange asks for its own.
    async identityTokenProvider() {
      const token = await identityToken(url, key);
      logger.hide(token);
      return token;
    },
  });
  return async (options) => {
    const minted = await exchange(options).catch((error: unknown) => {
      if (!(error instanceof WorkloadIdentityError) || error.statusCode === null) throw error;
      // Whichever way the exchange is turned down, the rule is what to check.
      throw httpError([400, 403, 404].includes(error.statusCode) ? 401 : error.statusCode, error.message);
    });
    logger.hide(minted.token);
    return minted;
  };
}

/** Not core.getIDToken, which prints the token for the runner to mask: the CLI's output has no runner. */
async function identityToken(url: string, key: string): Promise<string> {
  const address = new URL(url);
  address.searchParams.set('audience', ANTHROPIC);
  const response = await fetchBriefly(address.href, { headers: { authorization: `Bearer ${key}` } });
  const token = z.object({ value: z.string() }).safeParse(parseJson(await response.text())).data?.value;
  if (token !== undefined) return token;
  throw new ModelError(
    [401, 403].includes(response.status) ? 'fatal' : 'transient',
    `GitHub gave no identity token (${response.status}). Check that the job has id-token: write.`,
  );
}
