export { openSkills, type Skills } from './open-skills.js';
export type { Report } from './report.js';
export { reviewPatent, type ReviewOptions } from './review-patent.js';
export { summarize } from './summarize.js';
