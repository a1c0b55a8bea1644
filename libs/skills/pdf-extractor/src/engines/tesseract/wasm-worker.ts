import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { gunzipSync } from 'node:zlib';
import { relaxedSimd, simd } from 'wasm-feature-detect';
import { Fault } from '../../workers/fault.js';
import { serveTasks } from '@agent-skills/kit/serve-tasks';
import type { OcrLine, OcrRequest } from '../ocr-engine.js';
import { parseHocr } from './hocr.js';
import { toPgm, variablesFor } from './settings.js';

/** The part of Tesseract's `TessBaseAPI` that is used. tesseract.js-core ships no types. */
interface Api {
  Init(dataPath: null, languages: string, engineMode: number): number;
  SetVariable(name: string, value: string): void;
  SetImageFile(exifOrientation: number, angle: number): number;
  Recognize(monitor: null): number;
  GetHOCRText(page: number): string;
  Clear(): void;
  End(): void;
}

interface Core {
  readonly TessBaseAPI: new () => Api;
  readonly FS: { writeFile(path: string, data: Uint8Array): void; unlink(path: string): void };
}

const LSTM_ONLY = 1;
const MOST_MODELS = 4;

let core: Core | undefined;
const models = new Map<string, Api>();

async function loadCore(): Promise<Core> {
  const build = (await relaxedSimd()) ? '-relaxedsimd' : (await simd()) ? '-simd' : '';
  const create = createRequire(import.meta.url)(
    `tesseract.js-core/tesseract-core${build}-lstm`,
  ) as (options: object) => Promise<Core>;
  const silent = () => undefined;
  return create({ print: silent, printErr: silent });
}

function modelFor({ FS, TessBaseAPI }: Core, dataFiles: Record<string, string>): Api {
  const key = Object.keys(dataFiles).join('+');
  const known = models.get(key);
  if (known) return known;
  const [oldest] = models;
  if (oldest && models.size >= MOST_MODELS) {
    oldest[1].End();
    models.delete(oldest[0]);
  }
  const api = new TessBaseAPI();
  try {
    for (const [language, path] of Object.entries(dataFiles))
      FS.writeFile(`${language}.traineddata`, gunzipSync(readFileSync(path)));
    if (api.Init(null, key, LSTM_ONLY) !== 0) throw new Error('Tesseract refused it');
  } catch (thrown) {
    throw new Fault(
      'OCR_FAILED',
      `The language data for ${key} did not load: ${String(thrown)}`,
      'Install its @tesseract.js-data package again.',
    );
  }
  for (const language of Object.keys(dataFiles)) FS.unlink(`${language}.traineddata`);
  models.set(key, api);
  return api;
}

const tasks = {
  async recognize(request: OcrRequest & { dataFiles: Record<string, string> }): Promise<OcrLine[]> {
    core ??= await loadCore();
    const api = modelFor(core, request.dataFiles);
    for (const [name, value] of Object.entries(variablesFor(request))) api.SetVariable(name, value);
    core.FS.writeFile('/input', toPgm(request.bitmap));
    try {
      if (api.SetImageFile(1, 0) !== 0 || api.Recognize(null) !== 0)
        throw new Fault('OCR_FAILED', 'Tesseract could not read the image of a page.');
      return parseHocr(api.GetHOCRText(0));
    } finally {
      api.Clear();
      core.FS.unlink('/input');
    }
  },
};

export type OcrTasks = typeof tasks;

serveTasks(tasks);
