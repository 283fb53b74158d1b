import { expect, test } from '@jest/globals';
import { finding, raw, reviewOf, votes } from '../support/script.js';
import {
  ADD,
  bug,
  CALCULATOR,
  critical,
  findingOf,
  knowing,
  MAX,
  NEG,
  numbered,
  outcomes,
  setup,
  setupReading,
} from '../support/setup.js';

const loop = (inputs: object = {}) => ({ inputs: { mode: 'loop', ...inputs } });
const TESTED = { 'test-command': 'node --check add.js' };

test("a commit for each fix, worst first, in the repository's convention, and one push [needs sandbox]", async () => {
  const world = await setup({}, CALCULATOR, knowing(ADD, critical(MAX)));
  for (const subject of ['Add the parser', 'Speed up the lexer', 'Drop the old flag']) {
    world.push({}, 'main', subject);
  }
  const reviewed = world.github.headSha;
  const { report, outputs, jobSummary, log } = await world.run(loop(TESTED));

  expect(world.bare.git('log', '--reverse', '--format=%B', `${reviewed}..feature`)).toBe(
    'Mend max.js\n\nMend add.js',
  );
  expect(world.github.pushes).toHaveLength(1);
  expect([report.loop, outputs.passes, report.verdict]).toEqual([
    { passes: 2, exit: 'clean' },
    '2',
    'approve',
  ]);
  expect(report.reviewers.map(({ id }) => id)).toEqual(['bugs', 'silent-failures']);
  expect(world.github.status(reviewed).state).toBe('failure');
  expect(jobSummary).toContain('The loop made 2 passes and 2 commits');
  expect(log).toContain('Pass 2 of 5');
});

test('a reviewer that invents a nit on each pass ends at max-passes, and the check passes', async () => {
  let nit = 0;
  const world = await setupReading(
    {},
    { 'v.js': numbered(40) },
    {
      review: () =>
        reviewOf(
          finding('v.js', ++nit * 10, `const v${nit * 10} =`, `Nit number ${nit}`, {
            severity: 'suggestion',
          }),
        ),
    },
  );
  const { report, code } = await world.run(loop({ reviewers: 'bugs', 'max-passes': '3' }));
  expect([report.loop, code]).toEqual([{ passes: 3, exit: 'max_passes' }, 0]);
  expect(report.findings.map(({ fix }) => fix.reason)).toEqual(Array(3).fill('it is only a suggestion'));
});

test('a finding is attempted once however it is reworded, and stays a blocker when a review misses it', async () => {
  const reviews = [
    [{ ...ADD.finding, severity: 'critical' }],
    [{ ...ADD.finding, title: 'Wrong operator', description: 'Minus.' }],
    [],
  ];
  const world = await setupReading({}, CALCULATOR, { review: () => reviewOf(...reviews.shift()!) });
  const { report } = await world.run(loop({ reviewers: 'bugs', 'max-passes': '3' }));

  expect(world.model.of('fix')).toHaveLength(1);
  expect(world.model.of('recheck')).toEqual([]);
  expect(report.findings).toMatchObject([
    { outcome: 'open', severity: 'critical', fix: { status: 'skipped' } },
  ]);
  expect([report.loop!.exit, report.verdict]).toEqual(['max_passes', 'request_changes']);
});

test('a closing review follows the last commit, and reopens what the fix did not mend', async () => {
  const world = await setupReading({}, CALCULATOR, {
    ...knowing(ADD),
    review: () => reviewOf({ ...ADD.finding, evidence: 'exports.add', severity: 'critical' }),
  });
  const { report } = await world.run(loop({ reviewers: 'bugs', 'max-passes': '1' }));
  expect(world.model.of('review')).toHaveLength(2);
  expect(report.loop).toEqual({ passes: 1, exit: 'max_passes' });
  expect(report.findings).toMatchObject([{ outcome: 'open', fix: { status: 'committed' } }]);
  expect(world.github.status().state).toBe('failure');
});

test('stop-when-stalled ends the loop, and so does being unable to commit', async () => {
  const world = await setupReading({ '.github/pr-debate.yml': 'stop-when-stalled: yes' }, CALCULATOR, {
    review: () => reviewOf(ADD.finding),
  });
  expect((await world.run(loop())).report.loop).toEqual({ passes: 1, exit: 'stalled' });

  const other = await setupReading({}, CALCULATOR, knowing(ADD));
  const { report } = await other.run(loop({ fix: 'suggest' }));
  expect([report.loop!.passes, other.github.pushes]).toEqual([1, []]);
  expect(other.github.reviewComments[0].body).toContain('```suggestion\nexports.add = (a, b) => a + b;\n```');
});

test("scope: all reaches files that the pull request left alone, and the simplifier's suggestions are fixed [needs sandbox]", async () => {
  const simpler = { ...NEG, finding: { ...NEG.finding, severity: 'suggestion', category: 'code-quality' } };
  const world = await setupReading(
    { ...CALCULATOR, '.github/pr-debate.yml': 'scope: all' },
    { 'new.js': numbered(1) },
    knowing(simpler),
  );
  const { report } = await world.run(loop({ reviewers: 'simplifier' }));
  expect(outcomes(report)).toEqual({ [NEG.title]: 'fixed' });
  expect(world.fileAtHead('neg.js')).toContain('-a');
});

test("when the push is refused, everything is told of the author's head again [needs sandbox]", async () => {
  const ours = bug('add.js', 1, 'a + b', 'b + a', 'Needlessly slow', {
    category: 'performance',
  });
  const world = await setup({}, CALCULATOR, knowing(ADD, ours));
  world.model.script.fix = (call) =>
    call.findings[0]!.title === ADD.title ? ADD.fix : { message: 'No.', edits: [] };
  world.github.readOnly.add('contents');
  const { report, log } = await world.run(loop({ ...TESTED, 'max-passes': '2' }));

  expect(outcomes(report)).toEqual({ [ADD.title]: 'open', [ours.title]: 'dismissed' });
  expect(findingOf(report, ADD).fix).toMatchObject({ status: 'offered', commit: null, tested: true });
  expect([report.headSha, log]).toEqual([report.reviewedSha, expect.stringContaining('contents: write')]);
});

test('a later review that fails pushes nothing [needs sandbox]', async () => {
  const script = knowing(ADD);
  const world = await setupReading({}, CALCULATOR, {
    ...script,
    review: (call) => (call.text.includes('a + b') ? raw({}) : script.review!(call)),
  });
  const { report } = await world.run(loop());
  expect([report.loop!.exit, report.verdict, world.github.pushes]).toEqual(['incomplete', 'incomplete', []]);
  expect(findingOf(report, ADD)).toMatchObject({ outcome: 'open', fix: { status: 'offered' } });
});

test('the council stands in front of fixes, and never changes the verdict', async () => {
  const choices: Record<string, string> = { cost: 'FIX_CHEAP', correctness: 'DEFECT', risk: 'NONE' };
  const world = await setupReading({}, CALCULATOR, {
    ...knowing(ADD, MAX, NEG),
    council: (call) =>
      votes(call, ({ title }) =>
        title !== ADD.title && call.reviewer === 'correctness' ? 'FALSE_POSITIVE' : choices[call.reviewer]!,
      ),
  });
  const { report } = await world.run({ inputs: { council: 'true' } });
  expect(outcomes(report)).toEqual({ [ADD.title]: 'fixed', [MAX.title]: 'open', [NEG.title]: 'open' });
  expect([report.triage!.false_positives.length, report.verdict]).toEqual([2, 'request_changes']);
});

test('a fault that our fix causes on its own line is a new finding, and the report matches the branch [needs sandbox]', async () => {
  const caused = bug('add.js', 1, 'a + b', '', 'Addition joins its operands when they are strings');
  const world = await setupReading({}, CALCULATOR, knowing(ADD, caused));
  world.model.script.fix = ({ findings }) =>
    findings[0]!.title === ADD.title ? ADD.fix : { message: 'No.', edits: [] };
  const { report } = await world.run(loop({ 'max-passes': '2' }));
  expect([findingOf(report, ADD), findingOf(report, caused)]).toMatchObject([
    { id: 'BUG-001', outcome: 'fixed', fix: { status: 'committed', commit: world.github.headSha } },
    { id: 'BUG-002', outcome: 'open' },
  ]);
});

test('after two passes that commit nothing and raise nothing new, no model is called', async () => {
  const world = await setupReading({}, CALCULATOR, { review: () => reviewOf(ADD.finding) });
  const { report } = await world.run(loop({ reviewers: 'bugs', 'max-passes': '20' }));
  expect([report.loop, world.model.of('review').length]).toEqual([{ passes: 3, exit: 'max_passes' }, 3]);
});
