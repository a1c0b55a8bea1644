import { workerData } from 'node:worker_threads';
import { loadEngine } from '../engines/load-engine.js';
import type { PdfReader } from '../engines/pdf-reader.js';
import { pdfiumReader } from '../engines/pdfium/pdfium-reader.js';
import { layoutPage } from '../layout/layout-page.js';
import { needsOcr } from '../scan/needs-ocr.js';
import { renderScan, type ScanRequest } from '../scan/render-scan.js';
import { scannedPage, type Recognition } from '../scan/scanned-page.js';
import { serveTasks } from '@agent-skills/kit/serve-tasks';
import { OpenDocuments, type DocumentSource } from './open-documents.js';

type On<Request> = Request & { readonly source: DocumentSource };

interface PageRequest {
  readonly pageNumber: number;
  /** Takes the place of the text layer. */
  readonly recognition?: Recognition;
}

const engines = workerData as { reader?: string; writer?: string };
let reader: Promise<PdfReader> | undefined;
const documents = new OpenDocuments(
  () => (reader ??= engines.reader ? loadEngine(engines.reader) : pdfiumReader()),
);

async function pageOf({ source, pageNumber, recognition }: On<PageRequest>) {
  const page = (await documents.get(source)).readPage(pageNumber);
  return recognition ? scannedPage(page, recognition) : page;
}

const tasks = {
  async open({ source }: On<object>) {
    const { pageCount, metadata, repaired } = await documents.get(source);
    return { pageCount, metadata, repaired };
  },

  close: (id: number) => documents.close(id),

  async layoutPages({ source, pageNumbers }: On<{ pageNumbers: readonly number[] }>) {
    const pages = [];
    for (const pageNumber of pageNumbers) {
      const page = await pageOf({ source, pageNumber });
      pages.push({ pageNumber, scanned: needsOcr(page), layout: layoutPage(page) });
    }
    return pages;
  },

  renderScan: async (request: On<ScanRequest>) =>
    renderScan(await documents.get(request.source), request),

  layoutScan: async (request: On<PageRequest & { minConfidence: number }>) =>
    layoutPage(await pageOf(request), request),
};

export type PdfTasks = typeof tasks;

serveTasks(tasks);
