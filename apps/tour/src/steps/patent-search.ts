import { patentSearch } from '@agent-skills/skill-patent-search';

export async function patentSearchStep(folder: string): Promise<void> {
  const patents = patentSearch({ index: 'patents.db' }, { baseDir: folder });
  try {
    const indexed = await patents.index.execute({
      patents: [
        { id: 'EX1', title: 'Folding bicycle frame', ipc: 'B62K 15/00', date: '2019-03-05' },
        { id: 'EX2', title: 'Bell for a bicycle', ipc: 'B62J 3/00', date: '2017-06-01' },
        { id: 'EX3', title: 'Hinge for a folding bicycle', ipc: 'B62K 15/00', date: '2023-01-10' },
      ],
    });
    if (!indexed.success) throw new Error(indexed.error.message);

    const text = 'A bicycle comprising a frame that folds about a hinge.';
    const similar = await patents.searchSimilar.execute({ text, before: '2020-01-01' });
    if (!similar.success) throw new Error(similar.error.message);
    console.log(`Before 2020, and like "${text}"`);
    for (const { id, title = '', matchingWords } of similar.data.patents)
      console.log(`  ${id} ${title} (${matchingWords.join(', ')})`);
  } finally {
    await patents.close();
  }
}
