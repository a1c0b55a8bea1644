import { Name } from '../points/point.js';
import type { Devices } from './devices.js';

export const DeviceName = Name.describe('As hardware.describe lists it.');

/** What the skills that act on one device share. */
export function onDevice(devices: Devices) {
  return {
    category: 'hardware',
    requires: ['hardware'],
    // A misspelt name is no target, or each would get a breaker and metrics of its own.
    target: ({ device }: { readonly device?: string }) =>
      device !== undefined && devices.has(device) ? device : undefined,
  };
}
