interface Props {
  readonly label: string;
  readonly options: readonly string[];
  readonly chosen: number;
  readonly onChoose: (index: number) => void;
}

/** One of a few ways to see or give something. */
export function Switch({ label, options, chosen, onChoose }: Props) {
  return (
    <div class="switch" role="group" aria-label={label}>
      {options.map((option, index) => (
        <button type="button" aria-pressed={index === chosen} onClick={() => onChoose(index)}>
          {option}
        </button>
      ))}
    </div>
  );
}
