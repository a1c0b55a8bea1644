// One file, so that the tests share one browser.
import { describeInChromium } from './browser.js';
import { accessTests } from './views/access.js';
import { accessibilityTests } from './views/accessibility.js';
import { catalogueTests } from './views/catalogue.js';
import { formTests } from './views/form.js';
import { monitorTests } from './views/monitor.js';
import { resultTests } from './views/result.js';

describeInChromium('the console', () => {
  describe('catalogue', catalogueTests);
  describe('form', formTests);
  describe('results', resultTests);
  describe('monitoring', monitorTests);
  describe('keys', accessTests);
  describe('accessibility', accessibilityTests);
});
