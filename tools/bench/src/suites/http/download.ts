import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { callExternalApi } from '@agent-skills/skill-call-external-api';

// A process of its own, so that its peak memory is the download's.
const [url = ''] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), 'agent-skills-download-'));
const http = callExternalApi({ allowedHosts: [new URL(url).host], writeRoots: [folder] });
try {
  const result = await http.request.execute(
    { url, saveTo: join(folder, 'file') },
    { timeoutMs: 300_000 },
  );
  if (!result.success) throw new Error(result.error.message);
  const { size } = result.data.body as { size: number };
  const megabytes = [size / 2 ** 20, process.resourceUsage().maxRSS / 1024].map(Math.round);
  console.log(JSON.stringify([...megabytes, (result.durationMs / 1000).toFixed(1)]));
} finally {
  await http.close();
  rmSync(folder, { recursive: true });
}
