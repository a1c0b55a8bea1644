const TOPICS = [
  ['F04B 1/00', ['piston', 'plunger', 'cylinder', 'crank']],
  ['F04B 43/02', ['diaphragm', 'bellows', 'membrane', 'flexure']],
  ['A01G 9/14', ['zorblat', 'glasshouse', 'seedling', 'trellis']],
  ['H10D 30/01', ['晶体管', '栅极', '沟道', '源极']],
];

/** 64 patents on four topics that their words tell apart. */
export const patents = TOPICS.flatMap(([symbol, words]) =>
  words.flatMap((first) =>
    words.map((second) => ({ title: `${first}, ${second}`, ipc: [symbol] })),
  ),
);

export const patentsCsv = ['Title;IPC', ...patents.map(({ title, ipc }) => `${title};${ipc}`)].join(
  '\r\n',
);
