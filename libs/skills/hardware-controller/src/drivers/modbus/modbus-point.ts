import { configError } from '../../errors.js';
import { bitsOf, type Point, type PointType } from '../../points/point.js';
import type { ByteOrder, ModbusPointRules, Table } from './config.js';

export interface ModbusPoint extends Point {
  readonly table: Table;
  readonly address: number;
  /** In registers, or 1 for a coil or a discrete input. */
  readonly size: number;
  readonly type: PointType;
  readonly order: ByteOrder;
  readonly bit?: number;
}

const TABLE_BY_DIGIT: Readonly<Record<string, Table>> = {
  0: 'coil',
  1: 'discrete',
  3: 'input',
  4: 'holding',
};

export function holdsBits(table: Table): boolean {
  return table === 'coil' || table === 'discrete';
}

/** The place that a five- or six-digit reference names, such as holding 10 for 40011. */
export function parseReference(reference: string): { table: Table; address: number } | undefined {
  const table = TABLE_BY_DIGIT[reference.charAt(0)];
  const address = Number(reference.slice(1)) - 1;
  const isValid = /^\d{5,6}$/.test(reference) && address >= 0 && address <= 0xffff;
  return table && isValid ? { table, address } : undefined;
}

export function locatePoint(point: Point<ModbusPointRules>, order: ByteOrder): ModbusPoint {
  const { table, address } = placeOf(point);
  const type = point.type ?? (holdsBits(table) || point.bit !== undefined ? 'boolean' : undefined);
  if (type === undefined) throw configError('needs a type, such as uint16, int16 or float32');
  const size = sizeOf(point, table, type);
  if (address + size > 0x10000) throw configError('ends past the last address, 65535');
  if (point.writable && (table === 'input' || table === 'discrete'))
    throw configError(`cannot be writable: Modbus has no write to the ${table} table`);
  return { ...point, table, address, type, size, order: point.order ?? order };
}

function placeOf({ table, address, reference }: ModbusPointRules) {
  if (reference === undefined) {
    if (table !== undefined && address !== undefined) return { table, address };
    throw configError(
      'needs a table and an address, or a reference',
      'address is zero-based. A number from a manual, such as 40011, goes in reference.',
    );
  }
  // Spreadsheets and JSON drop the leading zeros of a coil's reference.
  const place = parseReference(String(reference).padStart(table === 'coil' ? 6 : 0, '0'));
  if (!place)
    throw configError(
      `has the reference ${reference}, which names no table and address`,
      'Use five or six digits, such as 40011 or 300001; for a coil, add the table. A zero-based number goes in address.',
    );
  if ((table ?? place.table) !== place.table || (address ?? place.address) !== place.address)
    throw configError(
      `has the reference ${reference}, which is ${place.table} address ${place.address}, but its table or address says otherwise`,
    );
  return place;
}

function sizeOf({ bit, length }: ModbusPointRules, table: Table, type: PointType): number {
  if (holdsBits(table) && (type !== 'boolean' || bit !== undefined))
    throw configError(`is in the ${table} table, which holds only single booleans`);
  if (bit !== undefined && type !== 'boolean') throw configError('has a bit, so it is a boolean');
  if (type === 'string') {
    if (length === undefined) throw configError('is a string, so it needs a length in registers');
    return length;
  }
  if (bitsOf(type) === 8) throw configError(`cannot be ${type}: a register has 16 bits`);
  const size = Math.ceil(bitsOf(type) / 16);
  if (length !== undefined && length !== size)
    throw configError(`has the length ${length}, but a ${type} takes ${size}`);
  return size;
}

/** Each bit that a write to the point sets. */
export function placesOf({ table, address, size, bit }: ModbusPoint): string[] {
  if (holdsBits(table) || bit !== undefined) return [`${table} ${address * 16 + (bit ?? 0)}`];
  return Array.from({ length: size * 16 }, (_, index) => `${table} ${address * 16 + index}`);
}
