/** The other reviewers' ids say what they do. */
const ROLES = new Map([
  ['red', "Devil's advocate"],
  ['white', 'Neutral judge'],
  ['green', 'Approval advocate'],
]);

/** A reviewer as a reader who has not seen the manual can place it. */
export function roleOf(id: string): string {
  const role = ROLES.get(id);
  return role === undefined ? id : `${role} (${id})`;
}
