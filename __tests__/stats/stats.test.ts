import { expect, test } from '@jest/globals';
import { digest } from '../../src/findings/digest.js';
import { NO_FIX } from '../../src/findings/finding.js';
import { Markers } from '../../src/github/publish/markers.js';
import { encodeRecord } from '../../src/github/publish/record.js';
import { numbered } from '../../src/record/log.js';
import { dayOf, parseSince } from '../../src/system/days.js';
import { HEAD, raised, reviewed } from '../support/findings.js';
import { BOT } from '../support/github-server.js';
import { setup } from '../support/setup.js';

test('500 pull requests with 2,000 comments take under 30 requests, and a pasted summary does not count', async () => {
  const world = await setup({}, { 'a.js': '' });
  const { earlierPulls, earlierComments } = world.github.people;
  const days = ['2020-01-01', dayOf(new Date())];
  const events = numbered(
    [],
    [
      raised('BUG-001', { severity: 'critical' }),
      raised('BUG-002', {}, { on: {} }),
      {
        kind: 'fix',
        fingerprint: digest('BUG-002'),
        fix: { ...NO_FIX, status: 'committed' },
        on: { files: [] },
      },
      raised('BUG-003', { ruling: 'noted' }),
      reviewed(['BUG-001', 'BUG-002', 'BUG-003']),
      ...days.map((day) => ({ kind: 'spent', day, runs: 2, usd: 0.25, unpriced: 0 }) as const),
    ],
  );
  const [body, pasted] = ['pr-debate', 'other'].map((name) => {
    const markers = new Markers(name);
    return `${markers.line('summary')}\n${markers.line('record', encodeRecord(events, HEAD, 9000).text)}`;
  });
  const now = new Date().toISOString();
  for (let number = 10; number < 510; number++) {
    earlierPulls.push({ number, state: 'closed', merged_at: number < 110 ? null : now, updated_at: now });
    const said = [
      [BOT, body],
      ...[pasted, 'Fine.', 'Fine.'].map((text) => [{ login: 'author', type: 'User' }, text]),
    ];
    earlierComments.push(
      ...said.map(([user, text]) => ({ id: number, user, body: text, issue_url: `/issues/${number}` })),
    );
  }

  const { stdout, stderr } = await world.cli(['stats'], world.githubEnv);
  expect(stdout).toMatch(
    /500 pull requests, 1,000 runs, \$125\.00[^]*\ncritical +500 +0 +0 +400 +0 +100\nmajor +500 +500 /,
  );
  expect(stderr).toContain('2000 read');
  expect(world.github.requests.length).toBeLessThan(30);
});

const NOW = new Date('2026-03-31T12:00:00Z');

test.each([
  ['30d', '2026-03-01'],
  ['2W', '2026-03-17'],
  ['2026-01-31', '2026-01-31'],
])('--since %s', (typed, day) => {
  expect(dayOf(parseSince(typed, NOW))).toBe(day);
});

test.each(['a month', '3m', '-1d', '2026-02-30', '2027-01-01'])('--since %s is refused', (typed) => {
  expect(() => parseSince(typed, NOW)).toThrow('such as 30d');
});
