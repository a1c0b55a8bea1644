import { RESET_POINT, type ControllerParts } from '../../devices/device-config.js';
import { configError } from '../../errors.js';
import { checkNoSharedWrites } from '../../points/check-points.js';
import { loadPoints } from '../../points/load-points.js';
import type { ModbusBuses } from './buses.js';
import type { ModbusConfig } from './config.js';
import { ModbusDriver } from './modbus-driver.js';
import { locatePoint, placesOf, type ModbusPoint } from './modbus-point.js';
import { modbusFormat } from './point-format.js';

type Parts = ControllerParts<ModbusPoint>;

export function modbusDevice(config: ModbusConfig, baseDir: string, buses: ModbusBuses): Parts {
  const points = loadPoints(config.points, modbusFormat(config.order), baseDir);
  const tooLong = points.find(({ size }) => size > config.maxRegistersPerRead);
  if (tooLong) throw configError(`${tooLong.name} is longer than maxRegistersPerRead.`);
  const reset = config.reset && resetOf(config.reset);
  checkNoSharedWrites(reset ? [...points, reset.point] : points, placesOf);
  const bus = buses.busOf(config, baseDir);
  return {
    address: `modbus:${bus.name}/${config.unitId}`,
    driver: new ModbusDriver(bus, config, points[0]),
    points,
    reset,
  };
}

function resetOf(reset: NonNullable<ModbusConfig['reset']>): Parts['reset'] {
  if ('coil' in reset) {
    const point = locatePoint({ ...RESET_POINT, table: 'coil', address: reset.coil }, 'ABCD');
    return { ...reset, point, raw: true, summary: `pulse coil ${reset.coil}` };
  }
  const { register: address, value } = reset;
  const point = locatePoint({ ...RESET_POINT, table: 'holding', address, type: 'uint16' }, 'ABCD');
  return { ...reset, point, raw: value, summary: `write ${value} to holding register ${address}` };
}
