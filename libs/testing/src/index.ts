export { conformanceChecks, type ConformanceOptions } from './conformance/checks.js';
export { describeConformance } from './conformance/describe-conformance.js';
export { createMockSkill, type MockAnswer, type MockSkill } from './mock/create-mock-skill.js';
export { sampleOutput } from './mock/sample-output.js';
