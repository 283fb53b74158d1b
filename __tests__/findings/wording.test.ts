import { expect, test } from '@jest/globals';
import { ALIKE, likeness, wordsOf } from '../../src/findings/wording.js';

// Three wordings of a division by zero, and then another fault on the same line.
const LANGUAGES = {
  Japanese: [
    '空の配列でゼロ除算が発生する。配列が空の場合、長さがゼロになり平均がNaNになります。',
    '配列が空だと平均の計算でゼロ除算になる。要素数を確認せずに割っているため、結果はNaNです。',
    '平均値の計算がゼロで除算される。空配列を渡すと長さで割るので不正な値を返します。',
    '合計が整数の上限を超える。大きな金額を加算すると精度が失われます。',
  ],
  Chinese: [
    '空数组会导致除以零。当数组为空时，长度为零，平均值变成NaN。',
    '计算平均值时没有检查数组是否为空，会除以零并返回NaN。',
    '数组长度为零时发生除零错误，平均值的结果无效。',
    '金额相加可能溢出，较大的整数会丢失精度。',
  ],
  Korean: [
    '빈 배열에서 영으로 나누기가 발생합니다. 배열이 비어 있으면 길이가 영이 되어 평균이 NaN이 됩니다.',
    '배열이 비어 있을 때 평균 계산이 영으로 나누어 NaN을 반환합니다.',
    '배열의 길이를 확인하지 않고 나누므로 평균을 계산할 수 없습니다.',
    '합계가 정수 범위를 넘으면 금액의 정밀도를 잃습니다.',
  ],
  Thai: [
    'อาร์เรย์ว่างทำให้เกิดการหารด้วยศูนย์ ค่าเฉลี่ยจึงผิด',
    'การคำนวณค่าเฉลี่ยหารด้วยศูนย์เมื่ออาร์เรย์ว่าง',
    'ไม่ได้ตรวจสอบว่าอาร์เรย์ว่างก่อนหารเพื่อหาค่าเฉลี่ย',
    'ผลรวมของจำนวนเงินอาจล้นและสูญเสียความแม่นยำ',
  ],
};

test.each(Object.entries(LANGUAGES))(
  'in %s, one fault is alike in any wording, and another is not',
  (_, texts) => {
    const [a, b, c, other] = texts.map(wordsOf) as [Set<string>, Set<string>, Set<string>, Set<string>];
    expect(Math.min(likeness(a, b), likeness(a, c), likeness(b, c))).toBeGreaterThan(ALIKE.acrossGroups);
    expect(Math.max(...[a, b, c].map((words) => likeness(words, other)))).toBeLessThan(ALIKE.withinGroup);
  },
);

test('an identifier is a word of its own, also with no space around it', () => {
  expect([...wordsOf('変数userNameが未定義')]).toEqual(expect.arrayContaining(['user', 'nam', '変数']));
});
