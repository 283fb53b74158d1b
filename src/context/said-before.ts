import type { Remark } from '../change/subject.js';
import type { Candidate } from '../findings/finding.js';
import { linesApart } from '../findings/ground.js';
import { ALIKE, likeness, wordsOf, wordsOfClaim } from '../findings/wording.js';
import { withoutComments } from '../system/markdown.js';

const MOST_COMPARED = 200;

/** Who has already said of a finding's own lines what it says. That changes neither its outcome nor the verdict. */
export function saidBefore(finding: Candidate, remarks: readonly Remark[]): Candidate['alreadySaid'] {
  const { path, removed, title, quoteAt } = finding;
  // A linter is as terse as a title, and a person may be as long as a description.
  const own = [wordsOf(title), wordsOfClaim(finding)];
  const isOnLines = (other: Remark): boolean =>
    other.path === path && other.removed === removed && linesApart(other, quoteAt ?? finding) === 0;
  const saysTheSame = ({ body }: Remark): boolean => {
    const theirs = wordsOf(withoutComments(body).slice(0, 3000));
    return theirs.size > 1 && own.some((words) => likeness(words, theirs) >= ALIKE.acrossGroups);
  };
  const remark = remarks.filter(isOnLines).slice(0, MOST_COMPARED).find(saysTheSame);
  return remark && { by: remark.author, url: remark.url };
}
