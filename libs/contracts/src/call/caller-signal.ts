const watchers = new WeakMap<AbortSignal, Set<() => void>>();

// Calls that share a signal share one listener: Node warns past ten, and removes in linear time.
function notify(this: AbortSignal): void {
  for (const watcher of watchers.get(this) ?? []) watcher();
}

/** Like an `abort` listener, but cheap when many calls share one signal. */
export function watchSignal(signal: AbortSignal, watcher: () => void): void {
  let group = watchers.get(signal);
  if (!group) watchers.set(signal, (group = new Set()));
  if (group.size === 0) signal.addEventListener('abort', notify);
  group.add(watcher);
}

export function unwatchSignal(signal: AbortSignal, watcher: () => void): void {
  const group = watchers.get(signal);
  if (group?.delete(watcher) && group.size === 0) signal.removeEventListener('abort', notify);
}
