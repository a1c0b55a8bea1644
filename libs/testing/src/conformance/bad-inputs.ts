/** Things that callers send by mistake. */
export function badInputs(valid: unknown): unknown[] {
  const cycle: Record<string, unknown> = {};
  cycle.self = cycle;
  const wrongValues = [null, Number.NaN, Symbol('wrong'), 10n, () => undefined, [[]], cycle];
  const fields = typeof valid === 'object' && valid !== null ? Object.keys(valid) : [];
  return [
    undefined,
    'text',
    ...wrongValues,
    ...fields.flatMap((field) =>
      wrongValues.map((value) => ({ ...(valid as object), [field]: value })),
    ),
  ];
}
