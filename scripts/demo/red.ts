// A pull request with real bugs, and a script of what three reviewers say of it.
import {
  edit,
  finding,
  lastRun,
  raw,
  votes,
  type Call,
  type Script,
} from '../../__tests__/support/script.js';
import { BASE, probe, type Sample } from './shop.js';

const HEAD = {
  'src/cart.js': `${BASE['src/cart.js'].replace('toCents(item.price) * item.quantity', 'toCents(item.price * item.quantity)')}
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

const rounding = finding(
  'src/cart.js',
  4,
  'toCents(item.price * item.quantity)',
  'Totals no longer add up to the unit prices',
  {
    description:
      'The price is now rounded after it is multiplied. Three items that each show as 34 cents are charged 101.',
    suggestion: 'Round the unit price first, as before.',
  },
);

const DISCOUNT = `
  '$5 with a 10% code': () => cart.discounted([{ price: 5, quantity: 1 }], { percent: 10 }),`;

const redsReview = (call: Call) =>
  call.turn === 0
    ? probe(DISCOUNT)
    : {
        summary: 'The discount is wrong for every code, and totals round differently.',
        overview: 'Customers can redeem a discount code, and look up an order.',
        findings: [
          { ...percent, run: lastRun(call), case: '$5 with a 10% code', expected: '450' },
          { ...rounding, run: lastRun(call), case: 'three at $0.335', expected: '102' },
          nan,
        ],
      };

const REVIEWS: Record<string, object> = {
  white: {
    summary: 'Orders have no owner check, and codes can be spent twice.',
    findings: [ownership, race],
  },
  green: {
    summary: 'Small and readable.',
    strengths: [
      'Every query binds its parameters.',
      'Money stays in whole cents.',
      'An unknown code fails closed.',
    ],
    findings: [],
  },
};

/** Without a sandbox there are no cases, so everybody is asked. Whoever has no vote here then sides with White. */
const VOTES: Record<string, Record<string, object>> = {
  [percent.title]: {
    white: {
      choice: 'confirm',
      script_shows_it: true,
      reason: 'The probe calls the real function, and the price comes out negative.',
    },
  },
  [rounding.title]: {
    white: { choice: 'confirm', script_shows_it: true, reason: 'The description asks for no new rounding.' },
  },
  [ownership.title]: {
    red: {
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
    red: {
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

const SCRIPT: Script = {
  review: (call) => (call.reviewer === 'red' ? redsReview(call) : REVIEWS[call.reviewer]),
  examine: (call) =>
    call.reviewer === 'green' && call.turn === 0
      ? raw({ tools: [{ name: 'read_file', input: { path: 'src/money.js' } }] })
      : votes(call, ({ title }) => VOTES[title]![call.reviewer] ?? VOTES[title]!.white!),
  fix: ({ findings }) =>
    findings[0]!.title === percent.title
      ? edit(
          'src/cart.js',
          'cents * code.percent',
          '(cents * code.percent) / 100',
          'fix: treat a discount as a percentage',
        )
      : { message: 'it needs a decision that the code does not settle', edits: [] },
};

export const RED: Sample = {
  title: 'Add discount codes and order lookup',
  body: 'Customers can redeem a code, and look up an order.',
  head: HEAD,
  script: SCRIPT,
};
