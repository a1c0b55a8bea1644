import { useRef, useState } from 'preact/hooks';
import { count } from '../format.js';

const MOST_SHOWN = 200_000;

export function Code({ text }: { text: string }) {
  const block = useRef<HTMLPreElement>(null);
  const [label, setLabel] = useState('Copy');

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setLabel('Copied');
    } catch {
      // Plain HTTP on another host has no clipboard.
      if (block.current) getSelection()?.selectAllChildren(block.current);
      setLabel('Selected');
    }
    setTimeout(() => setLabel('Copy'), 2000);
  }

  return (
    <div class="code">
      <button type="button" class="small" aria-live="polite" onClick={() => void copy()}>
        {label}
      </button>
      <pre ref={block} tabIndex={0}>
        {text.slice(0, MOST_SHOWN)}
      </pre>
      {text.length > MOST_SHOWN && (
        <p class="hint">
          {count(text.length - MOST_SHOWN)} more characters are not shown. Copy takes them all.
        </p>
      )}
    </div>
  );
}
