/** Maps items in order, with up to `ahead` of them under way. Nothing more starts once you stop. */
export async function* mapAhead<Item, Result>(
  items: Iterable<Item> | AsyncIterable<Item>,
  ahead: number,
  map: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  const started: Promise<Result>[] = [];
  for await (const item of items) {
    const result = map(item);
    // It is awaited in its turn, which may never come.
    result.catch(() => undefined);
    started.push(result);
    const oldest = started.length >= ahead ? started.shift() : undefined;
    if (oldest) yield await oldest;
  }
  for (const result of started) yield await result;
}
