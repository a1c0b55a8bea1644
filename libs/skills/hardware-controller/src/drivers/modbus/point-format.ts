import { configError } from '../../errors.js';
import * as cell from '../../points/csv-cells.js';
import type { PointFormat } from '../../points/points-csv.js';
import { ModbusPointRules, type ByteOrder } from './config.js';
import { locatePoint, parseReference, type ModbusPoint } from './modbus-point.js';

const table = cell.oneOf({
  coil: 'coils 0x',
  discrete: 'discreteinput discreteinputs di 1x',
  input: 'inputregister inputregisters ir 3x',
  holding: 'holdingregister holdingregisters hr 4x',
});

// "Little-endian" is left out: vendors use it for both CDAB and DCBA.
const order = cell.oneOf({ ABCD: 'bigendian', CDAB: 'wordswap', BADC: 'byteswap', DCBA: '' });

// Leading zeros matter here.
const reference: cell.CellReader = (given, separator) =>
  /^\d+$/.test(given) ? given : cell.wholeNumber(given, separator);

export function modbusFormat(deviceOrder: ByteOrder): PointFormat<ModbusPointRules, ModbusPoint> {
  return {
    schema: ModbusPointRules,
    columns: {
      table: { headings: ['table', 'register type', 'area'], read: table },
      wireAddress: { headings: ['wire address', 'pdu address'], read: cell.wholeNumber },
      address: { headings: ['address', 'addr', 'modbus address'], read: cell.wholeNumber },
      reference: { headings: ['reference', 'ref', 'register', 'register number'], read: reference },
      order: { headings: ['byte order', 'order', 'word order'], read: order },
      bit: { headings: ['bit'], read: cell.number },
      length: { headings: ['length', 'registers'], read: cell.number },
    },
    required: ['address', 'reference', 'wireAddress'],
    fromRow,
    locate: (point) => locatePoint(point, deviceOrder),
  };
}

/** Vendors call a reference an address, and an address an offset. Either would misread silently. */
function fromRow({ wireAddress, ...row }: Record<string, unknown>): Record<string, unknown> {
  const asReference = parseReference(String(row.address));
  if (wireAddress === undefined && row.reference === undefined && asReference) {
    if ((row.table ?? asReference.table) === asReference.table)
      throw configError(
        `the address ${String(row.address)} looks like a manual's reference. Head the column "reference" if it is one, or "wire address" if it is not`,
      );
  }
  const address = wireAddress ?? row.address;
  if (row.offset && row.offset === (address ?? parseReference(String(row.reference))?.address))
    throw configError(
      'the offset equals the address, but would be added to the value. If it is the address, head its column "wire address"',
    );
  return { ...row, address };
}
