interface Props {
  readonly label: string;
  readonly figure: string;
  readonly tone: 'calls' | 'latency' | 'errors';
  readonly values: readonly number[];
  /** What pointing at a step tells. */
  readonly describe: (value: number, step: number) => string;
  readonly format: (value: number) => string;
}

const HEIGHT = 40;

export function Chart({ label, figure, tone, values, describe, format }: Props) {
  const peak = Math.max(...values);
  return (
    <div class={`chart ${tone}`}>
      <p>
        <span class="hint">{label}</span> <strong>{figure}</strong>
        {peak > 0 && <span class="hint peak">peak {format(peak)}</span>}
      </p>
      <svg
        viewBox={`0 0 ${values.length} ${HEIGHT}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`${label} over time, with a peak of ${format(peak)}`}
      >
        {values.map((value, step) => {
          const height = Math.max(2, (value / peak) * HEIGHT);
          return (
            value > 0 && (
              <rect x={step} y={HEIGHT - height} width={0.8} height={height}>
                <title>{describe(value, step)}</title>
              </rect>
            )
          );
        })}
      </svg>
    </div>
  );
}
