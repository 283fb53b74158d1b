import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { asValue, CaseReader, MOST_CASES } from '../../src/runner/cases.js';
import { printable } from '../../src/system/text.js';

function read(chunks: string[], sources: string[] = []) {
  const reader = new CaseReader(sources, printable);
  for (const chunk of chunks) reader.add(chunk);
  reader.endLine();
  return reader;
}
const casesIn = (output: string, ...sources: string[]) => Object.fromEntries(read([output], sources).cases);

test.each([
  ['CASE count of an empty cart => 0', { 'count of an empty cart': '0' }],
  ['    x_test.go:9: CASE a => b => c  \r\n', { a: 'b => c' }],
  ['test_x.py .FCASE a => \x1b[33m1\x1b[39m\n# CASE empty =>\n', { a: '1', empty: '' }],
  [
    'CASE a => 1\nCASE a => 1\nCASE a (2) => 2\nCASE a => 3',
    { a: '1', 'a (2)': '1', 'a (2) (2)': '2', 'a (3)': '3' },
  ],
  ['CASE map(x => 1) => [1]\nCASE parse("(") => error', { 'map(x => 1)': '[1]', 'parse("(")': 'error' }],
  ['CASE a => {\n  b: [\n    1\n  ]\n}\ndone\nCASE c => 2', { a: '{ b: [ 1 ] }', c: '2' }],
  ['CASE first of "{}" => {\n1 passed in 0.2 s\nCASE c => 2', { 'first of "{}"': '{', c: '2' }],
  ['CASE  => 1\nCASE no arrow\ncase a => 1', {}],
])('%j has the cases %j', (output, cases) => {
  expect(casesIn(output)).toEqual(cases);
});

test('a line of the probe that a compiler quotes is no case, though one that prints a constant is', () => {
  const source =
    '  System.out.println("CASE sum => " + add(1, 2));\n  System.out.println("CASE start => ok");';
  expect(casesIn(`P.java:1: error: cannot find symbol\n${source}\n   ^`, source)).toEqual({});
  expect(casesIn('CASE start => ok\n', source)).toEqual({ start: 'ok' });
});

test('a huge value is cut, still differs where only its end does, and costs no other case', () => {
  const huge = (end: string) =>
    casesIn(`CASE before => 1\nCASE big => ${'x'.repeat(3_000_000)}${end}\nCASE after => 2`);
  expect(huge('a')).toEqual({
    before: '1',
    big: expect.stringMatching(/^x{200,290}… \(\w{8}\)$/),
    after: '2',
  });
  expect([huge('a').big === huge('b').big, asValue(huge('a').big!)]).toEqual([false, huge('a').big]);
});

test('cases past the most that are kept are counted', () => {
  const { cases, dropped } = read(['CASE same name => 1\n'.repeat(MOST_CASES + 5)]);
  expect([cases.size, dropped]).toEqual([MOST_CASES, 5]);
});

test('the cases do not depend on how the output is cut into pieces', () => {
  const output = `${'.'.repeat(150_000)}CASE late => 1\nCASE big => ${'y'.repeat(250_000)}\nCASE last => 3`;
  const whole = [...read([output]).cases];
  expect(whole.map(([name]) => name)).toEqual(['late', 'big', 'last']);
  const property = fc.property(fc.array(fc.nat(output.length), { maxLength: 6 }), (cuts) => {
    const ends = [0, ...cuts, 150_002, output.length].sort((a, b) => a - b);
    expect([...read(ends.slice(1).map((end, i) => output.slice(ends[i], end))).cases]).toEqual(whole);
  });
  fc.assert(property, { seed: 5, numRuns: 30 });
});
