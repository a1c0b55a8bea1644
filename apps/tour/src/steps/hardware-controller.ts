import { hardwareController } from '@agent-skills/skill-hardware-controller';
import { startOvenPlc } from '../samples/oven-plc.js';

export async function hardwareControllerStep(folder: string): Promise<void> {
  const plc = await startOvenPlc();
  const hardware = hardwareController({ devices: { oven: plc.device } }, { baseDir: folder });
  const write = (values: Record<string, number | boolean>) => {
    console.log(`> write ${JSON.stringify(values)}`);
    return hardware.write.execute({ device: 'oven', values });
  };
  try {
    console.log('> read the oven over Modbus TCP');
    const read = await hardware.read.execute({ device: 'oven' });
    if (!read.success) throw new Error(read.error.message);
    for (const [name, { value, unit = '' }] of Object.entries(read.data.values))
      console.log(`  ${name}: ${String(value)} ${unit}`.trimEnd());

    const written = await write({ setpoint: 180.5, heater: true });
    if (!written.success) throw new Error(written.error.message);
    for (const [name, change] of Object.entries(written.data.values))
      console.log(`  ${name}: ${String(change.old)} → ${String(change.new)}, read back`);

    plc.openDoor();
    for (const mistake of [() => write({ setpoint: 400 }), () => write({ heater: true })]) {
      const refused = await mistake();
      if (refused.success) throw new Error('This write should have been refused.');
      console.log(`  ${refused.error.code}: ${refused.error.message}`);
    }
  } finally {
    await hardware.close();
    await plc.stop();
  }
}
