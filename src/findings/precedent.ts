// What people dismissed in earlier pull requests. It informs reviewers, and no code dismisses on it.
import type { Candidate } from './finding.js';
import { ALIKE, likeness, wordsOf, wordsOfClaim } from './wording.js';

export interface Precedent extends Pick<Candidate, 'path' | 'title' | 'description'> {
  readonly by: string;
  readonly reason: string;
  readonly url: string;
}

/** The precedents that read like the finding, the closest first. One in another file must be closer. */
export function precedentsFor(finding: Candidate, precedents: readonly Precedent[]): Precedent[] {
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
export function withPrecedent(finding: Candidate, precedents: readonly Precedent[]): Candidate {
  const [closest] = finding.ruling === 'rejected' ? precedentsFor(finding, precedents) : [];
  if (!closest) return finding;
  const reason = `${finding.reason} Earlier, ${closest.by} dismissed a like finding: ${closest.reason}`;
  return { ...finding, reason, precedent: closest.url };
}
