import { ReadRoots, WriteRoots } from '@agent-skills/kit/files';
import { z } from 'zod';

const Module = z.string().min(1).optional();

export const Config = z.object({
  roots: ReadRoots,
  writeRoots: WriteRoots,
  workers: z
    .int()
    .min(1)
    .max(64)
    .optional()
    .describe('Pages worked on at once. The default is the number of cores, up to 4.'),
  // PDFium's WebAssembly build addresses a file with 32 bits.
  maxBytes: z.int().positive().max(2_000_000_000).default(1_000_000_000),
  maxPages: z.int().positive().default(10_000).describe('The most pages that one call reads.'),
  maxPixels: z
    .int()
    .positive()
    .default(150_000_000)
    .describe('The most pixels in a page (at 72 dpi) or an image that OCR is to read.'),
  tesseractProgram: z
    .string()
    .min(1)
    .optional()
    .describe('The name or path of the native tesseract program, to use instead of tesseract.js.'),
  engines: z
    .object({ reader: Module, ocr: Module, writer: Module })
    .default({})
    .describe('Paths of modules whose default export replaces a built-in engine.'),
});
export type Config = z.output<typeof Config>;
