const STORED = 'agent-skills.theme';
const root = document.documentElement;
const systemTheme = () => (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light');

root.dataset.theme = localStorage.getItem(STORED) ?? '';

function switchTheme(): void {
  const next = (root.dataset.theme || systemTheme()) === 'dark' ? 'light' : 'dark';
  // Switching back to the system's theme follows the system again.
  root.dataset.theme = next === systemTheme() ? '' : next;
  localStorage.setItem(STORED, root.dataset.theme);
}

export function ThemeButton() {
  const label = 'Switch between light and dark';
  return (
    <button class="quiet icon" aria-label={label} title={label} onClick={switchTheme}>
      <svg viewBox="0 0 16 16" width="16" height="16" aria-hidden="true">
        <circle cx="8" cy="8" r="6.5" fill="none" stroke="currentColor" stroke-width="1.5" />
        <path d="M8 1.5a6.5 6.5 0 0 1 0 13z" fill="currentColor" />
      </svg>
    </button>
  );
}
