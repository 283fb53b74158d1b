/** The words of thanks, agreement and "done". One other word, and a reply may be an argument. */
const COURTESIES = new Set(
  `a ack acknowledged addressed agree agreed ah all and applied appreciate appreciated are awesome be bot catch
  catching cheers commit cool correct do done find fix fixed fixing follow for good got great i i'll i've in indeed
  is it it's just last latest lgtm lot makes many much next nice noted now oh ok okay on oops out point pointing push
  pushed resolved right sense should so sounds spot spotted sure thank thanks that that's the this thx true ty up
  update updated very well will yeah yep yes you you're`.split(/\s+/),
);

/** Whether a reply asks nothing of the panel: thanks, an emoji, "fixed in abc1234", or words to somebody else. */
export function isSmallTalk(body: string): boolean {
  const own = body.replace(/^\s*>.*/gm, '').replace(/@(pr-debate|github-actions)\S*/gi, '');
  if (/^\s*(cc:?\s*)?@\w/i.test(own)) return true;
  const words = own
    .toLowerCase()
    .replace(/:[\w+-]+:|\S+\/commits?\/\S+|\b[\da-f]{7,64}\b|\+1/g, '')
    .replaceAll('’', "'")
    .match(/[\p{L}\d']+/gu);
  if (!words) return true;
  // "This is correct" defends the code, in the very words of agreement.
  const defends = /\b(is|it's|are) (all )?(correct|right|ok|okay|good)\b/.test(
    words.join(' ').replace('you are', ''),
  );
  return !defends && !own.includes('?') && words.every((word) => COURTESIES.has(word));
}
