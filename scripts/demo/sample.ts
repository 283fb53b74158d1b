// A small shop with real tests, a pull request with real bugs, and a script of what three reviewers say of it.
import { edit, finding, raw, votes, type Call, type Script } from '../../__tests__/support/script.js';

export const PULL = {
  title: 'Add discount codes and order lookup',
  body: 'Customers can redeem a code, and look up an order.',
};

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

export const HEAD = {
  'src/cart.js': `${BASE['src/cart.js']}
/** \`percent\` is 0 to 100. */
export function discounted(items, code) {
  const cents = total(items) - toCents(code.credit ?? 0);
  return Math.round(cents - cents * code.percent);
}
`,
  'src/orders.js': `export async function findOrder(db, user, orderId) {
  const order = await db.get('SELECT * FROM orders WHERE id = ?', [orderId]);
  return order ?? null;
}

export async function redeem(db, code) {
  const row = await db.get('SELECT uses FROM codes WHERE name = ?', [code]);
  if (!row || row.uses < 1) return false;
  await db.run('UPDATE codes SET uses = ? WHERE name = ?', [row.uses - 1, code]);
  return true;
}
`,
};

const percent = finding(
  'src/cart.js',
  10,
  'cents - cents * code.percent',
  'A 10% code takes ten times the price off',
  {
    severity: 'critical',
    confidence: 0.98,
    description:
      '`percent` runs from 0 to 100, but is used as a fraction. A $5 cart with a 10% code comes to -$45.',
    suggestion: 'Divide `code.percent` by 100.',
  },
);
const ownership = finding(
  'src/orders.js',
  2,
  "db.get('SELECT * FROM orders WHERE id = ?', [orderId])",
  "Any customer can read anyone's order",
  {
    severity: 'critical',
    category: 'security',
    confidence: 0.93,
    description:
      '`findOrder` takes `user` and never looks at it, so counting through order ids gives every order in the shop.',
    suggestion: "Add the order's owner to the query.",
  },
);
const race = finding(
  'src/orders.js',
  9,
  '[row.uses - 1, code]',
  'Two checkouts at once can spend one code twice',
  {
    category: 'race-condition',
    confidence: 0.85,
    description:
      '`uses` is read and then written in two statements. Two requests that both read 1 both succeed.',
    suggestion: 'Decrement in one `UPDATE … WHERE uses > 0`, and check how many rows changed.',
  },
);
const nan = finding('src/cart.js', 9, 'toCents(code.credit ?? 0)', 'A malformed credit makes the price NaN', {
  confidence: 0.7,
  description: 'A credit that is not a number would flow through `toCents` into the price.',
});
const guard = {
  choice: 'refute',
  path: 'src/money.js',
  evidence: 'if (!Number.isFinite(amount)) throw',
  confidence: 0.05,
};

/** Red's two scripts, which the action really runs at the head and at the base. */
const SCRIPTS = {
  'discount.check.js': `import assert from 'node:assert';
import { discounted } from './src/cart.js';

const cents = discounted([{ price: 5, quantity: 1 }], { percent: 10 });
assert.equal(cents, 450, \`expected 450 cents, got \${cents}\`);
`,
  'owner.check.js': `import assert from 'node:assert';
import { findOrder } from './src/orders.js';

const db = { get: async (sql) => (/owner/.test(sql) ? undefined : { id: 1, owner: 'ann' }) };
const order = await findOrder(db, { id: 'bob' }, 1);
assert.equal(order, null, "bob was given ann's order");
`,
};

function redsReview({ turn, taskText }: Call) {
  const tools = Object.entries(SCRIPTS).map(([path, content]) => ({
    name: 'run_code',
    input: { command: `node ${path}`, files: [{ path, content }] },
  }));
  if (turn === 0) return raw({ tools });
  const [first, second] = [...taskText.matchAll(/^Run (\d+)\.$/gm)].map(([, number]) => Number(number));
  return {
    summary: 'The discount is wrong for every code, and orders have no owner check.',
    findings: [{ ...percent, run: first }, { ...ownership, run: second }, race, nan],
  };
}

const REVIEWS: Record<string, object> = {
  white: { summary: 'It does what it says, but nothing tests the new arithmetic.', findings: [percent] },
  green: {
    summary: 'Small and readable; one slip in the arithmetic.',
    strengths: [
      'Every query binds its parameters.',
      'Money stays in whole cents.',
      'An unknown code fails closed.',
    ],
    findings: [percent],
  },
};

const VOTES: Record<string, Record<string, object>> = {
  [percent.title]: {
    white: {
      choice: 'confirm',
      reason: 'The script calls the real function, and the price comes out negative.',
    },
  },
  [ownership.title]: {
    white: {
      choice: 'confirm',
      severity: 'critical',
      confidence: 0.95,
      reason: 'Ids are guessable, and `user` is unused.',
    },
    green: {
      choice: 'confirm',
      severity: 'major',
      confidence: 0.9,
      reason: 'I looked for a caller that checks the owner, and found none.',
    },
  },
  [race.title]: {
    white: {
      choice: 'confirm',
      severity: 'major',
      confidence: 0.88,
      reason: 'A double click is enough to cause it.',
    },
    green: {
      choice: 'accept',
      severity: 'minor',
      confidence: 0.8,
      reason: 'True, but the loss is one extra discount.',
    },
  },
  [nan.title]: {
    red: { ...guard, reason: 'Conceded: `toCents` throws first.' },
    white: { ...guard, reason: '`toCents` throws on anything but a finite number.' },
    green: { ...guard, reason: '`toCents` already refuses it.' },
  },
};

export const SCRIPT: Script = {
  review: (call) => (call.reviewer === 'red' ? redsReview(call) : REVIEWS[call.reviewer]),
  examine: (call) =>
    call.reviewer === 'green' && call.turn === 0
      ? raw({ tools: [{ name: 'read_file', input: { path: 'src/money.js' } }] })
      : votes(call, ({ title }) => VOTES[title]![call.reviewer]!),
  fix: ({ findings }) =>
    findings[0]!.title === percent.title
      ? edit(
          'src/cart.js',
          'cents * code.percent',
          '(cents * code.percent) / 100',
          'fix: treat a discount as a percentage',
        )
      : { message: 'the schema does not show which column holds the owner', edits: [] },
};
