import { setImmediate as turn } from 'node:timers/promises';
import { Pool } from './pool.js';

const never = () => () => undefined;

function setUp({ size = 2, room = Infinity } = {}) {
  const opened = [];
  const open = async () => {
    await turn();
    if (opened.filter(({ usable }) => usable).length >= room) throw new Error('no room');
    const member = { usable: true, close: async () => void (member.usable = false) };
    opened.push(member);
    return member;
  };
  return { opened, pool: new Pool({ size, open }) };
}

describe('Pool', () => {
  it('serves a queue in order, on no more members than its size', async () => {
    const { pool, opened } = setUp();
    const order = [];
    await Promise.all([1, 2, 3, 4, 5].map((n) => pool.use(never, () => turn(order.push(n)))));
    await pool.close();
    expect(order).toEqual([1, 2, 3, 4, 5]);
    expect(opened.map(({ usable }) => usable)).toEqual([false, false]);
  });

  it('goes on with the members it has when no more can be opened', async () => {
    const { pool } = setUp({ size: 4, room: 1 });
    expect(await Promise.all([1, 2, 3].map((n) => pool.use(never, () => turn(n))))).toEqual([
      1, 2, 3,
    ]);
    await pool.close();
  });

  it('fails every waiter when none can be opened', async () => {
    const { pool } = setUp({ room: 0 });
    const results = await Promise.allSettled([1, 2, 3].map(() => pool.use(never, turn)));
    expect(results.map(({ reason }) => reason.message)).toEqual(['no room', 'no room', 'no room']);
  });

  it('runs nothing for a waiter that was aborted', async () => {
    const { pool } = setUp();
    const aborted = (listener) => (listener(new Error('gone')), () => undefined);
    let ran = false;
    await expect(pool.use(aborted, async () => (ran = true))).rejects.toThrow('gone');
    await pool.use(never, () => turn());
    await pool.close();
    expect(ran).toBe(false);
  });

  it('closes a member that opens after the pool has closed', async () => {
    const { pool, opened } = setUp();
    const waiting = pool.use(never, () => turn()).catch(({ code }) => code);
    await pool.close();
    expect([await waiting, opened[0].usable]).toEqual(['ABORTED', false]);
  });
});
