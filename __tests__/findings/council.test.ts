import { expect, test } from '@jest/globals';
import { binFor, LENSES } from '../../src/findings/council.js';

test("the council's 36 combinations of votes", () => {
  const letters = { to_fix: 'F', to_skip: 's', false_positives: 'p', human_required: 'H' };
  const table = LENSES.correctness.map((correctness) =>
    LENSES.cost.map((cost) =>
      LENSES.risk.map((risk) => letters[binFor([cost, correctness, risk]).bin]).join(''),
    ),
  );
  // Columns: FIX_CHEAP, FIX_EXPENSIVE, SKIP. Within each: NONE, DOC_DRIFT, FUTURE_BUG, SECURITY.
  expect(table).toEqual([
    ['FFFH', 'ssFH', 'HHHH'], // DEFECT
    ['ssFH', 'sssH', 'sssH'], // PREFERENCE
    ['ppHH', 'ppHH', 'ppHH'], // FALSE_POSITIVE
  ]);
  expect(['H', 'p', 'F', 's'].map((letter) => table.join().split(letter).length - 1)).toEqual([15, 6, 5, 10]);
  expect([
    binFor(['SKIP', 'DEFECT', 'SECURITY']).trigger,
    binFor(['SKIP', 'DEFECT', 'NONE']).trigger,
  ]).toEqual(['SECURITY', 'DISAGREEMENT']);
});
