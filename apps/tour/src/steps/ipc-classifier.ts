import { classifyByTitle } from '@agent-skills/skill-ipc-classifier';

export async function ipcClassifierStep(): Promise<void> {
  for (const title of ['Cathode material for a lithium-ion battery', '一种风力发电机叶片']) {
    const result = await classifyByTitle(title);
    if (!result.success) throw new Error(result.error.message);
    const [best] = result.data.predictions;
    if (!best) throw new Error(`Nothing was predicted for "${title}".`);
    const percent = Math.round(100 * best.confidence);
    console.log(
      `${title}\n  ${best.symbol} ${best.label}: ${percent}%, from ${best.evidence.join(', ')}`,
    );
  }
}
