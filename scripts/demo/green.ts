// A pull request that changes what it says it does, and nothing else.
import { reviewOf } from '../../__tests__/support/script.js';
import { BASE, probe, type Sample } from './shop.js';

const WITHOUT_QUANTITY = `
  '$2.50 with no quantity': () => cart.total([{ price: 2.5 }]),
  '$2.50 with a null quantity': () => cart.total([{ price: 2.5, quantity: null }]),`;

export const GREEN: Sample = {
  title: 'Count an item with no quantity once',
  body: 'The new mobile app leaves it out.',
  head: { 'src/cart.js': BASE['src/cart.js'].replace('item.quantity', '(item.quantity ?? 1)') },
  script: {
    review: ({ reviewer, turn }) =>
      reviewer === 'red' && turn === 0
        ? probe(WITHOUT_QUANTITY)
        : { ...reviewOf(), overview: 'An item with no quantity now counts once in the total.' },
  },
};
