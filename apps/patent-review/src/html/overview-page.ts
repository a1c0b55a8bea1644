import { html } from 'hono/html';
import { fileNames, stepNames, type Report } from '../report.js';
import { counted } from '../wording.js';
import { agreementOf } from './classes.js';
import { page, type Markup } from './page.js';

export interface Reviewed {
  readonly folder: string;
  readonly report: Report;
}

/** The way into the reviews of a folder. */
export function overviewPage(reviews: readonly Reviewed[]): Promise<string> {
  const title = counted(reviews.length, 'patent review');
  return page(
    title,
    html`<h1>${title}</h1>
      <ul class="rows">
        ${reviews.map(entry)}
      </ul>`,
  );
}

function entry({ folder, report }: Reviewed): Markup {
  const { file, title, claims, predictedClasses: [best] = [], missing, warnings } = report;
  const facts = [
    claims && counted(claims.filter(({ canceled }) => !canceled).length, 'claim'),
    claims && `${claims.filter(({ independent }) => independent).length} independent`,
    best && [`${best.symbol} predicted`, agreementOf(report)].filter(Boolean).join(': '),
    warnings.length > 0 && `${warnings.length} to check`,
    missing.length > 0 && `Missing: ${missing.map(({ step }) => stepNames[step]).join(', ')}`,
  ];
  return html`<li>
    <p>
      <a href="${encodeURIComponent(folder)}/${fileNames.html}"><b>${file}</b></a>
      <bdi>${title}</bdi>
    </p>
    <p class="note">${facts.filter(Boolean).join(' · ')}</p>
  </li>`;
}
