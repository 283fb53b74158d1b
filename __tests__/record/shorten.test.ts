import { expect, test } from '@jest/globals';
import { digest } from '../../src/findings/digest.js';
import { lastReview, ofKind, type NewEvent } from '../../src/findings/events.js';
import { stateOf } from '../../src/findings/state.js';
import { decodeRecord, encodeRecord } from '../../src/github/publish/record.js';
import { numbered } from '../../src/record/log.js';
import { dismissed, HEAD, raised, reviewed } from '../support/findings.js';

const noise = (seed: unknown, words: number) =>
  Array.from({ length: words }, (_, i) => digest(seed, i)).join(' ');
const side = { code: 0, output: '' };
const probe = (id: string, words: number) => ({
  reproduced: true,
  script: {
    number: 1,
    author: 'red',
    command: noise(id, words),
    files: [],
    head: side,
    base: side,
    baseName: 'main',
    checkedBy: [],
  },
});

/** Half the findings block and have a probe, a quarter are dismissed, and a quarter are minor. Each push checks all. */
function lifeOf({ findings = 100, pushes = 200, probeWords = 10, files = 50 }) {
  const ids = Array.from({ length: findings }, (_, i) => `BUG-${i + 1}`);
  const events = ids.flatMap((id, i): NewEvent[] => [
    raised(id, {
      description: noise(id, 40),
      ...(i % 2 === 0 ? probe(id, probeWords) : i % 4 === 1 && { severity: 'minor' }),
    }),
    ...(i % 4 === 3 ? [dismissed(id)] : []),
  ]);
  for (let push = 0; push < pushes; push++) {
    const on = { tree: digest(push), patch: digest(push, 1), files: [] };
    const coverage = { files: noise(push, files).split(' '), all: 'all', ranCode: true, lookedTwice: true };
    events.push(
      ...ids.map(
        (id) =>
          ({
            kind: 'checked',
            fingerprint: digest(id),
            by: 'reviewers',
            answer: 'there',
            reason: '',
            commit: digest(push, 2),
            on,
          }) as const,
      ),
      { kind: 'spent', day: '2026-01-01', runs: 1, usd: 0.25, unpriced: 0 },
      reviewed(ids, { coverage }),
    );
  }
  return Array.from({ length: Math.ceil(events.length / 102) }, (_, run) => run).flatMap((run) =>
    numbered([{ order: run * 102 } as any], events.slice(run * 102, (run + 1) * 102)),
  );
}

function stored(life: Parameters<typeof lifeOf>[0], room = 46_000) {
  const { text, loss } = encodeRecord(lifeOf(life), HEAD, room);
  const events = decodeRecord(text, '')!;
  const { findings, complete } = stateOf(events, HEAD);
  return {
    fits: text.length <= room,
    blockers: findings.filter(({ outcome, severity }) => outcome === 'open' && severity === 'major').length,
    probes: findings.filter(({ script }) => script).length,
    dismissals: findings.filter(({ dismissedBy }) => dismissedBy).length,
    runs: ofKind(events, 'spent').length,
    coverage: lastReview(events, HEAD)!.coverage,
    complete,
    loss,
  };
}

test('after 200 pushes and 100 findings the record fits, with every blocker, probe, dismissal and cost', () => {
  const record = stored({});
  expect(record).toMatchObject({
    fits: true,
    blockers: 50,
    probes: 50,
    dismissals: 25,
    runs: 200,
    complete: true,
    loss: undefined,
  });
  expect(record.coverage.files).toHaveLength(50);
});

test('file keys go before probes, and what is lost after that is named', () => {
  expect(stored({ pushes: 1, files: 5000 })).toMatchObject({
    probes: 50,
    coverage: { all: 'all' },
    loss: undefined,
  });
  expect(stored({ pushes: 1, probeWords: 100 })).toMatchObject({
    fits: true,
    blockers: 50,
    loss: expect.stringMatching(/no room for the probes of BUG-\d+/),
  });
  expect(stored({ pushes: 1 }, 4000)).toMatchObject({
    fits: true,
    complete: false,
    coverage: { files: [] },
    loss: expect.stringMatching(/no room for \d+ findings/),
  });
});
