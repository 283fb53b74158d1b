import { checklistSource } from './checklist.js';
import { ciSource } from './ci.js';
import { descriptionSource } from './description.js';
import { dismissalsSource } from './dismissals.js';
import { guidanceSource } from './guidance.js';
import { historySource } from './history.js';
import { issuesSource } from './issues.js';
import { lintersSource } from './linters.js';
import { pastReviewsSource } from './past-reviews.js';
import { renderingsSource } from './renderings.js';
import type { ContextSource } from './source.js';

/** In the order in which prompts show them. To add a source, add its file and a line here. */
export const CONTEXT_SOURCES: readonly ContextSource[] = [
  descriptionSource,
  issuesSource,
  guidanceSource,
  ciSource,
  lintersSource,
  checklistSource,
  historySource,
  pastReviewsSource,
  dismissalsSource,
  renderingsSource,
];
