import type { SkillError } from '@agent-skills/contracts';
import type { PdfSession } from '../document/pdf-session.js';
import type { OcrEngine, OcrLine, OcrRequest } from '../engines/ocr-engine.js';
import type { Box } from '../page/model.js';
import { stackCuttings, type Bitmap } from './bitmap.js';
import { chooseReading, LEAD, PLAUSIBLE, type Reading } from './choose-reading.js';
import { foreignScan, notInstalled, unreadableScan } from './language-problems.js';
import { latinLanguageOf } from './latin-language.js';
import type { OcrService } from './ocr-service.js';
import { confidenceOf, textOf } from './ocr-text.js';
import type { Scan, ScanRequest } from './render-scan.js';
import type { Recognition } from './scanned-page.js';

export interface RecognisedPage {
  readonly recognition: Recognition;
  readonly reading: Reading;
  /** Set if the page has writing that no installed language reads properly. */
  readonly problem?: SkillError;
}

export interface RecognizeOptions extends Pick<ScanRequest, 'findRules' | 'cuttings'> {
  /** Saves working out the language and the direction. */
  readonly reading?: Reading;
  /** Skips the check that the page did read well in that language. */
  readonly trustReading?: boolean;
  readonly dpi?: number;
}

/** One model for each script, tried unasked if it is installed. */
const SCRIPTS = 'eng chi_sim chi_tra jpn kor rus ukr ell ara heb hin ben tam tha'.split(' ');
const DPI = 200;
const LEGIBLE = 0.7;

/** Recognises the scanned pages of one call. */
export class ScanReader {
  private languages: Promise<{ engine: OcrEngine; installed: string[] }> | undefined;
  private lastLanguages: readonly string[] = [];

  constructor(
    private readonly session: PdfSession,
    private readonly service: OcrService,
  ) {}

  /** Renders a page when a core is free, so that waiting pages hold no memory. */
  withScan<Result>(
    pageNumber: number,
    options: RecognizeOptions,
    use: (scan: Scan) => Promise<Result>,
  ): Promise<Result> {
    return this.service.queue.run(this.session.signal, async () => {
      await this.prepare();
      return use(await this.render(pageNumber, options));
    });
  }

  recognize(pageNumber: number, options: RecognizeOptions = {}): Promise<RecognisedPage> {
    return this.withScan(pageNumber, options, async (first) => {
      const reading = options.reading ?? (await this.readingOf(pageNumber, first));
      const scan =
        reading.turn === first.turn
          ? first
          : await this.render(pageNumber, { ...options, reading });
      const lines = scan.ink.blank
        ? []
        : await this.read(scan, scan.bitmap, reading.languages, 'page');
      const page = { reading, recognition: this.recognitionOf(scan, lines) };
      return options.trustReading ? page : this.checkLanguage(pageNumber, scan, page);
    });
  }

  /** The language and direction in which a few lines of the page read best. */
  async readingOf(pageNumber: number, scan: Scan): Promise<Reading> {
    const { installed } = await this.prepare();
    const asked = this.session.input.languages;
    const likelyFirst = new Set([...this.lastLanguages, ...installed]);
    const candidates = asked?.length ? [asked] : [...likelyFirst].map((language) => [language]);
    const choose = (tried: Scan) =>
      chooseReading(tried, candidates, (sample, languages) =>
        this.read(tried, sample, languages, 'lines'),
      );
    let reading = await choose(scan);
    if (reading.confidence < PLAUSIBLE && scan.ink.written) {
      // The look of the ink may have misled about which side is up.
      const turn = (scan.turn + 1) % 2;
      const other = await choose(await this.render(pageNumber, { reading: { ...reading, turn } }));
      if (other.confidence >= Math.max(PLAUSIBLE, reading.confidence + LEAD)) reading = other;
    }
    this.lastLanguages = reading.languages;
    return reading;
  }

  /** Reads only some boxes of a scan, each as one line. */
  async readCuttings(
    scan: Scan,
    boxes: readonly Box[],
    languages: readonly string[],
  ): Promise<OcrLine[]> {
    if (boxes.length === 0) return [];
    return this.read(scan, stackCuttings(scan.bitmap, boxes, scan.ink.paper), languages, 'lines');
  }

  async read(
    { unit }: Scan,
    bitmap: Bitmap,
    languages: readonly string[],
    content: OcrRequest['content'],
  ): Promise<OcrLine[]> {
    const { engine } = await this.prepare();
    return engine.recognize({ bitmap, dpi: unit * 72, languages, content }, this.session.signal);
  }

  private recognitionOf({ rules, scale, turn }: Scan, lines: readonly OcrLine[]): Recognition {
    return { lines, rules, scale, turn, keepText: this.session.input.ocr !== 'always' };
  }

  private async checkLanguage(
    pageNumber: number,
    scan: Scan,
    page: RecognisedPage,
  ): Promise<RecognisedPage> {
    const { engine, installed } = await this.prepare();
    const asked = this.session.input.languages ?? [];
    const { lines } = page.recognition;
    const language = latinLanguageOf(textOf(lines));
    if (!language && scan.ink.written && confidenceOf(lines) < LEGIBLE) {
      const tried = asked.length > 0 ? asked : installed;
      return { ...page, problem: unreadableScan(engine, pageNumber, tried, installed) };
    }
    if (!language || language === 'eng' || asked.length > 0) return page;
    if ((await engine.installed([language])).length === 0)
      return { ...page, problem: foreignScan(engine, pageNumber, language) };
    const again = await this.read(scan, scan.bitmap, [language], 'page');
    return {
      reading: { ...page.reading, languages: [language] },
      recognition: this.recognitionOf(scan, again),
    };
  }

  private render(
    pageNumber: number,
    { dpi = DPI, reading, findRules, cuttings }: RecognizeOptions,
  ): Promise<Scan> {
    const { maxPixels } = this.session.config;
    return this.session.run('renderScan', {
      pageNumber,
      dpi,
      turn: reading?.turn,
      findRules,
      cuttings,
      maxPixels,
    });
  }

  private prepare() {
    return (this.languages ??= this.service.engine().then(async (engine) => {
      const asked = this.session.input.languages ?? [];
      const installed = await engine.installed([...new Set([...SCRIPTS, ...asked])]);
      const missing = asked.filter((language) => !installed.includes(language));
      if (missing.length > 0) throw notInstalled(engine, missing);
      if (installed.length === 0) throw notInstalled(engine, ['eng']);
      return { engine, installed };
    }));
  }
}
