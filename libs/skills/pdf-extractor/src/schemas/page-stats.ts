import { z } from 'zod';

export const PageStats = z
  .object({ total: z.int(), textPages: z.int(), scannedPages: z.int() })
  .describe('total counts the whole document; the others count the pages that were read.');
export type PageStats = z.output<typeof PageStats>;

export function pageStatsOf(total: number, pages: readonly { scanned: boolean }[]): PageStats {
  const scannedPages = pages.filter(({ scanned }) => scanned).length;
  return { total, textPages: pages.length - scannedPages, scannedPages };
}
