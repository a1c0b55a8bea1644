import { html } from 'hono/html';
import { subclassOf, type Prediction, type Report } from '../report.js';
import { percent } from '../wording.js';
import type { Markup } from './page.js';

/** How the best prediction stands to the front page, if there are both. */
export function agreementOf({
  printedClasses = [],
  predictedClasses = [],
}: Report): string | undefined {
  if (printedClasses.length === 0 || predictedClasses.length === 0) return undefined;
  const printed = printedClasses.map(({ symbol }) => subclassOf(symbol));
  const rank = predictedClasses.findIndex(({ symbol }) => printed.includes(symbol));
  if (rank === 0) return 'agrees with the front page';
  return rank > 0 ? 'not printed, but a runner-up is' : 'differs from the front page';
}

export function classes({ printedClasses, predictedClasses }: Report): Markup {
  const printed = new Map<string, { label: string | undefined; symbols: string[] }>();
  for (const { symbol, label } of printedClasses ?? []) {
    const { symbols = [] } = printed.get(subclassOf(symbol)) ?? {};
    printed.set(subclassOf(symbol), { label, symbols: [...symbols, symbol] });
  }
  const predicted = predictedClasses?.map(({ symbol }) => symbol);
  const printedEntries = [...printed].map(
    ([subclass, { label, symbols }]) =>
      html`<li>
        <p>
          <b>${subclass}</b> ${label}
          ${predicted?.includes(subclass) && html`<span class="tag">predicted</span>`}
        </p>
        <p class="note">${symbols.join(', ')}</p>
      </li>`,
  );
  const predictedEntries = predictedClasses?.map((one) =>
    predictionEntry(one, printed.has(one.symbol)),
  );
  return html`<section id="classes">
    <h2>Classification (IPC)</h2>
    <div class="pair">
      ${column('Printed on the front page', printedClasses && printedEntries, 'No IPC symbol could be read.')}
      ${column('Predicted from the text', predictedEntries, 'The text has no word that the classifier knows.')}
    </div>
  </section>`;
}

function column(heading: string, entries: Markup[] | undefined, ifEmpty: string): Markup {
  return html`<div>
    <h3>${heading}</h3>
    ${
      entries?.length
        ? html`<ul class="rows">
            ${entries}
          </ul>`
        : html`<p class="note">${entries ? ifEmpty : 'Missing, for the reason given above.'}</p>`
    }
  </div>`;
}

function predictionEntry(
  { symbol, label, confidence, evidence }: Prediction,
  isPrinted: boolean,
): Markup {
  return html`<li>
    <p><b>${symbol}</b> ${label} ${isPrinted && html`<span class="tag">printed</span>`}</p>
    <p class="note">
      <span class="bar"><span style="width: ${Math.round(100 * confidence)}%"></span></span>
      ${percent(confidence)} ${evidence.length > 0 && `· from ${evidence.join(', ')}`}
    </p>
  </li>`;
}
