import { expect, test } from '@jest/globals';
import { applyPolicy } from '../../src/record/policy.js';
import { flatLayer } from '../../src/settings/layer.js';
import { combine } from '../../src/settings/settings.js';
import { claim, tallied } from '../support/findings.js';

test('a category is suppressed only if every reviewer filed the finding under it', () => {
  const settings = combine([flatLayer({ suppress: [{ category: 'performance' }] }, '')]);
  const filed = (category: 'security' | 'performance') =>
    applyPolicy(tallied([claim('white', { category: 'performance' }), claim('red', { category })]), settings)
      .ruling;
  expect([filed('performance'), filed('security')]).toEqual(['rejected', 'upheld']);
});
