/** A list whose JSON has about this many bytes. */
export function orders(bytes: number) {
  return {
    orders: Array.from({ length: Math.round(bytes / 125) }, (_, index) => ({
      id: 1_000 + index,
      customer: `Customer ${index}`,
      placedAt: '2026-03-01T09:30:00Z',
      total: 19.5 + index,
      paid: index % 3 > 0,
      tags: ['gift', 'express'],
    })),
  };
}
