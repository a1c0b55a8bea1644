// Run as a process of its own, so that nothing is loaded yet.
const start = performance.now();
const { ipcClassifier } = await import('@agent-skills/skill-ipc-classifier');
const imported = performance.now();
const ipc = ipcClassifier();
await ipc.init();
const loaded = performance.now();
const result = await ipc.classify.execute({ title: 'Wind turbine blade' });
if (!result.success) throw new Error(result.error.message);
const peakMb = process.resourceUsage().maxRSS / 1024;
console.log(
  JSON.stringify([imported - start, loaded - imported, performance.now() - loaded, peakMb]),
);

export {};
