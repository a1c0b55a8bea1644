import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { configError } from '../../errors.js';
import type { Bus } from './bus.js';
import type { ModbusConfig } from './config.js';
import { RtuBus } from './rtu-bus.js';
import { TcpBus } from './tcp-bus.js';

/** Gives devices on one gateway or serial line the same bus. */
export class ModbusBuses {
  private readonly buses = new Map<string, { bus: Bus; settings: string }>();

  busOf(config: ModbusConfig, baseDir: string): Bus {
    if (config.protocol === 'modbus-tcp') {
      const bus = new TcpBus(config.host, config.port);
      return this.share(bus.name, bus, '');
    }
    const { baudRate, parity, stopBits } = config;
    const path = /^COM\d+$/i.test(config.path) ? config.path : resolve(baseDir, config.path);
    return this.share(
      existsSync(path) ? realpathSync(path) : path,
      new RtuBus({ path, baudRate, parity, stopBits }),
      `${baudRate} baud, parity ${parity} and ${stopBits} stop bits`,
    );
  }

  private share(key: string, bus: Bus, settings: string): Bus {
    const shared = this.buses.get(key) ?? { bus, settings };
    if (shared.settings !== settings)
      throw configError(`Another device uses ${bus.name} with ${shared.settings}.`);
    this.buses.set(key, shared);
    return shared.bus;
  }
}
