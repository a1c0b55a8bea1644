export function Tiles({ figures }: { figures: Readonly<Record<string, string>> }) {
  return (
    <dl class="tiles">
      {Object.entries(figures).map(([label, figure]) => (
        <div class="card">
          <dt class="hint">{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
