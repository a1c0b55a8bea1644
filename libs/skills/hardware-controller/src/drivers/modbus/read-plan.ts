import { Table, type ReadableRange } from './config.js';
import { holdsBits, type ModbusPoint } from './modbus-point.js';

type Span = Pick<ModbusPoint, 'table' | 'address' | 'size'>;

/** One request, and the points that it answers. */
export interface Block<Member extends Span = ModbusPoint> {
  readonly table: Table;
  readonly address: number;
  size: number;
  readonly points: Member[];
}

export interface ReadLimits {
  readonly readable: readonly ReadableRange[];
  readonly maxRegistersPerRead: number;
  readonly maxBitsPerRead: number;
}

/**
 * The fewest requests that touch only these points and the ranges declared readable. Other
 * addresses may not exist, or may clear when read. No point is split, since its halves could
 * come from two moments.
 */
export function planReads<Member extends Span>(
  points: readonly Member[],
  limits: ReadLimits,
): Block<Member>[] {
  const blocks: Block<Member>[] = [];
  for (const table of Table.options) {
    const members = points.filter((point) => point.table === table);
    if (members.length === 0) continue;
    const most = holdsBits(table) ? limits.maxBitsPerRead : limits.maxRegistersPerRead;
    const readable = limits.readable
      .filter((range) => range.table === table)
      .sort((a, b) => a.from - b.from);
    let block: Block<Member> | undefined;
    for (const point of members.sort((a, b) => a.address - b.address)) {
      const end = point.address + point.size;
      if (block && end - block.address <= most && point.address <= reach(block, readable)) {
        block.size = Math.max(block.size, end - block.address);
        block.points.push(point);
      } else {
        block = { table, address: point.address, size: point.size, points: [point] };
        blocks.push(block);
      }
    }
  }
  return blocks;
}

/** The first address after the block that is not declared readable. */
function reach({ address, size }: Span, readable: readonly ReadableRange[]): number {
  return readable.reduce(
    (next, { from, to }) => (from <= next && next <= to ? to + 1 : next),
    address + size,
  );
}
