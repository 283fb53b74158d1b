// What people dismissed in earlier pull requests. It informs reviewers, and no code dismisses on it.
import type { Finding } from './finding.js';
import { ALIKE, likeness, wordsOf, wordsOfClaim } from './wording.js';

export interface Precedent extends Pick<Finding, 'path' | 'title' | 'description'> {
  readonly by: string;
  readonly reason: string;
  readonly url: string;
}

/** The precedents that read like the finding, the closest first. One in another file must be closer. */
export function precedentsFor(finding: Finding, precedents: readonly Precedent[]): Precedent[] {
  const [title, whole] = [wordsOf(finding.title), wordsOfClaim(finding)];
  const scored = precedents.map((precedent) => ({
    precedent,
    score: Math.max(likeness(title, wordsOf(precedent.title)), likeness(whole, wordsOfClaim(precedent))),
    needed: precedent.path === finding.path ? ALIKE.acrossGroups : ALIKE.anywhereInFile,
  }));
  return scored
    .filter(({ score, needed }) => score >= needed)
    .sort((a, b) => b.score - a.score)
    .map(({ precedent }) => precedent);
}

/** Where reviewers have refuted a finding that has a precedent, its reason names that. */
export function citing(finding: Finding, precedents: readonly Precedent[]): Finding {
  const [closest] = finding.outcome === 'dismissed' ? precedentsFor(finding, precedents) : [];
  if (!closest) return finding;
  const reason = `${finding.reason} Earlier, ${closest.by} dismissed a like finding: ${closest.reason}`;
  return { ...finding, reason, precedent: closest.url };
}
