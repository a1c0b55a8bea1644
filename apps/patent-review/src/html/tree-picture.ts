import { html } from 'hono/html';
import { claimFamilies, type ClaimFamily, type ClaimNode } from '../claim-tree.js';
import type { Claim } from '../report.js';
import { counted, numbered } from '../wording.js';
import type { Markup } from './page.js';

const [COLUMN, ROW, RADIUS] = [36, 54, 14];
const EXCERPT = 160;

export function treePicture(claims: readonly Claim[]): Markup {
  const canceled = claims.filter((claim) => claim.canceled).map(({ number }) => number);
  return html`<section>
    <h2>Claim tree</h2>
    <div class="families">${claimFamilies(claims).map(familyFigure)}</div>
    <p class="note">
      A filled circle is an independent claim. Select a claim to read it.
      ${
        claims.some(({ dependsOn }) => dependsOn.length > 1) &&
        'A dashed circle refers to several claims, and is drawn under the first.'
      }
      ${canceled.length > 0 && `Canceled, and not drawn: ${numbered('claim', canceled)}.`}
    </p>
  </section>`;
}

function familyFigure({ root: { claim }, nodes }: ClaimFamily): Markup {
  const width = Math.max(...nodes.map(xOf)) + COLUMN / 2;
  const height = Math.max(...nodes.map(yOf)) + COLUMN / 2;
  const relation = claim.independent
    ? counted(nodes.length - 1, 'dependent claim')
    : `refers to ${numbered('claim', claim.dependsOn)}, canceled or not found above it`;
  return html`<figure>
    <figcaption>
      <b>Claim ${claim.number}</b> <span class="note">· ${relation}</span>
      <span class="opening" dir="auto">${excerpt(claim)}</span>
    </figcaption>
    <div class="scroll">
      <svg
        width="${width}"
        height="${height}"
        viewBox="0 0 ${width} ${height}"
        role="group"
        aria-label="The tree of claim ${claim.number}"
      >
        <path d="${nodes.map(edgeOf).join('')}" />
        ${nodes.map(circleOf)}
      </svg>
    </div>
  </figure>`;
}

function edgeOf(node: ClaimNode): string {
  const { parent } = node;
  return parent ? `M${xOf(parent)} ${yOf(parent)}v${ROW / 2}H${xOf(node)}V${yOf(node)}` : '';
}

function circleOf(node: ClaimNode): Markup {
  const { number, independent, dependsOn } = node.claim;
  const kind = independent ? 'independent' : dependsOn.length > 1 ? 'multiple' : 'dependent';
  return html`<a href="#claim-${number}" class="${kind}">
    <title>${number}. ${excerpt(node.claim)}</title>
    <circle cx="${xOf(node)}" cy="${yOf(node)}" r="${RADIUS}" />
    <text x="${xOf(node)}" y="${yOf(node)}">${number}</text>
  </a>`;
}

function excerpt({ text }: Claim): string {
  return text.length > EXCERPT ? `${text.slice(0, EXCERPT)}…` : text;
}

function xOf({ column }: ClaimNode): number {
  return (column + 0.5) * COLUMN;
}

function yOf({ depth }: ClaimNode): number {
  return depth * ROW + COLUMN / 2;
}
