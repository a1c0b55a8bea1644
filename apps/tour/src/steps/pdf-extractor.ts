import { pdfExtractor } from '@agent-skills/skill-pdf-extractor';
import { samplePatent } from '@agent-skills/skill-pdf-extractor/testing';

export async function pdfExtractorStep(folder: string): Promise<void> {
  const pdf = pdfExtractor({ writeRoots: ['.'] }, { baseDir: folder });
  try {
    for (const version of ['text', 'scanned']) {
      const file = { bytes: await samplePatent({ scanned: version === 'scanned' }) };
      const found = await pdf.extractClaims.execute({ file });
      if (!found.success) throw new Error(found.error.message);
      const { title = '', ipc, claims } = found.data;
      console.log(`A sample patent, ${version}: ${title} (${ipc.join(', ')})`);

      const independent = claims.filter(({ dependsOn }) => dependsOn.length === 0);
      for (const { number, text } of independent) console.log(`  ${number}. ${text.slice(0, 70)}…`);

      const marked = await pdf.highlight.execute({
        file,
        highlights: claims.map(({ number, blocks, dependsOn }) => ({
          blocks,
          color: dependsOn.length === 0 ? 'yellow' : 'green',
          note: `Claim ${number}`,
        })),
        output: { path: `claims-${version}.pdf` },
        overwrite: true,
      });
      if (!marked.success) throw new Error(marked.error.message);
      console.log(
        `  ${claims.length} claims, ${independent.length} independent, highlighted in ${marked.data.path}`,
      );
    }
  } finally {
    await pdf.close();
  }
}
