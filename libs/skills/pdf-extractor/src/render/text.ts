import type { PageLayout } from '../layout/blocks.js';
import { renderFlow } from './flow.js';

/** A page as plain text: a paragraph on each line, and tabs between a table's cells. */
export const renderText = (page: PageLayout): string => renderFlow(page, (block) => block.text);
