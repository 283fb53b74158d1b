// A small shop with real tests, and a probe of its cart that the action really runs.
import type { Files } from '../../__tests__/support/repository.js';
import { runCode, type Script } from '../../__tests__/support/script.js';

export interface Sample {
  title: string;
  body: string;
  head: Files;
  /** What the three reviewers say of it. */
  script: Script;
}

export const BASE = {
  'package.json': '{ "name": "shop", "type": "module", "scripts": { "test": "node --test" } }\n',
  'src/money.js': `export function toCents(amount) {
  if (!Number.isFinite(amount)) throw new TypeError('not an amount');
  return Math.round(amount * 100);
}
`,
  'src/cart.js': `import { toCents } from './money.js';

export function total(items) {
  return items.reduce((sum, item) => sum + toCents(item.price) * item.quantity, 0);
}
`,
  'test/cart.test.js': `import assert from 'node:assert';
import { test } from 'node:test';
import { total } from '../src/cart.js';

test('adds up a cart', () => assert.equal(total([{ price: 2.5, quantity: 2 }]), 500));
`,
};

export const probe = (moreCases = '') =>
  runCode('node probe.js', {
    'probe.js': `import * as cart from './src/cart.js';

const cases = {
  'an empty cart': () => cart.total([]),
  'two at $2.50': () => cart.total([{ price: 2.5, quantity: 2 }]),
  'none at $2.50': () => cart.total([{ price: 2.5, quantity: 0 }]),
  'three at $0.335': () => cart.total([{ price: 0.335, quantity: 3 }]),
  'a price that is text': () => cart.total([{ price: 'free', quantity: 1 }]),${moreCases}
};
for (const [name, call] of Object.entries(cases)) {
  try {
    console.log('CASE', name, '=>', await call());
  } catch (error) {
    if (!/is not a function/.test(error.message)) console.log('CASE', name, '=>', error.name);
  }
}
`,
  });
