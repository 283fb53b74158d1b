import { oidcFederationProvider } from '@anthropic-ai/sdk/lib/credentials/oidc-federation';
import { WorkloadIdentityError, type AccessTokenProvider } from '@anthropic-ai/sdk/lib/credentials/types';
import { z } from 'zod';
import { messageOf } from '../../system/errors.js';
import { parseJson } from '../../system/json.js';
import { proxiedFetch } from '../../system/network.js';
import { MissingKey, type Endpoint } from '../credentials.js';
import { classify } from '../faults.js';
import { ModelError } from '../model.js';

const AUDIENCE = 'https://api.anthropic.com';
const LONGEST_EXCHANGE_MS = 30_000;
const identity = z.object({ value: z.string() });

const fetchBriefly: typeof fetch = (url, init) =>
  proxiedFetch(url, { ...init, signal: AbortSignal.timeout(LONGEST_EXCHANGE_MS) });

export function federationRemedy({ nameOf }: Endpoint): string {
  return (
    `Check ${nameOf('federationRule')} and ${nameOf('organization')}, and that the rule covers this repository ` +
    `and event. A rule over several workspaces needs ${nameOf('workspace')}.`
  );
}

/** Trades the job's GitHub identity for a short-lived token. Both stay in this process, and are redacted. */
export function federate(endpoint: Endpoint, baseURL: string): AccessTokenProvider {
  const { get, need, logger } = endpoint;
  const [url, key] = [get('identityUrl'), get('identityKey')];
  if (url === undefined || key === undefined) {
    throw new MissingKey(
      "Federation needs a workflow's identity. Add id-token: write to the job's permissions.",
    );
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
      if (error instanceof ModelError) throw error;
      const status = (error instanceof WorkloadIdentityError ? error.statusCode : null) ?? undefined;
      // Whichever way the exchange is turned down, the rule is what to check.
      const failure = {
        status: [400, 403, 404].includes(status ?? 0) ? 401 : status,
        text: messageOf(error),
      };
      throw classify(failure, 'federation', endpoint, { refused: federationRemedy(endpoint) });
    });
    logger.hide(minted.token);
    return minted;
  };
}

/** Not core.getIDToken, which prints the token for the runner to mask: the CLI's output has no runner. */
async function identityToken(url: string, key: string): Promise<string> {
  const address = new URL(url);
  address.searchParams.set('audience', AUDIENCE);
  const response = await fetchBriefly(address.href, { headers: { authorization: `Bearer ${key}` } });
  const token = identity.safeParse(parseJson(await response.text())).data?.value;
  if (token !== undefined) return token;
  throw new ModelError(
    [401, 403].includes(response.status) ? 'fatal' : 'transient',
    `GitHub gave no identity token (${response.status}). Check that the job has id-token: write.`,
  );
}
