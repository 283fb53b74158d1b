import { afterEach, expect, jest, test } from '@jest/globals';
import { GitHub } from '../../src/github/api/client.js';
import { completeProxyVariables } from '../../src/system/proxy.js';
import { direct } from '../support/direct.js';

afterEach(() => void jest.restoreAllMocks());

test.each([
  ['127.0.0.1:3128', 'http://127.0.0.1:3128'],
  [' me:secret@proxy:3128\n', 'http://me:secret@proxy:3128'],
  ['https://proxy', 'https://proxy'],
])('the proxy %j is read as %s', (typed, address) => {
  jest.replaceProperty(process, 'env', { https_proxy: typed, HTTP_PROXY: typed, no_proxy: 'a' });
  completeProxyVariables();
  expect(process.env).toEqual({ https_proxy: address, HTTP_PROXY: address, no_proxy: 'a' });
});

test.each(['socks5://me:secret@127.0.0.1:1080', 'me:secret@127.0.0.1:port'])(
  'the proxy %s is refused by the name of its variable, for models and for GitHub',
  async (HTTPS_PROXY) => {
    const url = 'http://127.0.0.1';
    const { gateway } = direct({ 'openai-base-url': url }, { HTTPS_PROXY });
    completeProxyVariables();
    const named = /^HTTPS_PROXY must be (?!.*secret)/;
    await expect(gateway.require(['openai:m'])).rejects.toThrow(named);
    const server = { token: 'dummy', repository: 'o/r', apiUrl: url, serverUrl: url };
    expect(() => new GitHub(server, new AbortController().signal)).toThrow(named);
  },
);
