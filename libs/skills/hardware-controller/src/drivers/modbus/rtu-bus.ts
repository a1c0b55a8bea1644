import { setTimeout as sleep } from 'node:timers/promises';
import { isSkillError } from '@agent-skills/contracts';
import { KeptConnection } from '../../devices/kept-connection.js';
import { Lock } from '../../devices/lock.js';
import { optionalPeer } from '../../devices/optional-peer.js';
import { answerOf } from '../../devices/waiting.js';
import { reasonOf, unreachable } from '../../errors.js';
import type { Bus, Exchange } from './bus.js';
import type { ModbusRtuConfig } from './config.js';
import { echoRequest, type Request } from './requests.js';
import { findReply, rtuFrame } from './rtu-frames.js';

type LineSettings = Pick<ModbusRtuConfig, 'path' | 'baudRate' | 'parity' | 'stopBits'>;

interface Port {
  read(into: Buffer, offset: number, length: number): Promise<{ bytesRead: number }>;
  write(bytes: Buffer): Promise<void>;
  flush(): Promise<void>;
  close(): Promise<void>;
}

const BITS_PER_CHARACTER = 11;
const LONGEST_FRAME = 256;
/** A unit that ignores the echo request is trusted again after this many timeouts' time. */
const OWED_FOR_TIMEOUTS = 10;

/**
 * Modbus RTU. Its replies do not say which request they answer. So a unit that still owes a reply
 * is first asked for an echo: units answer in order, and whatever comes before the echo is old.
 */
export class RtuBus implements Bus {
  readonly name: string;
  private readonly lock = new Lock();
  private readonly port = new KeptConnection(() => this.open());
  private readonly owedUntil = new Map<number, number>();
  private readonly characterMs: number;

  constructor(private readonly line: LineSettings) {
    this.name = line.path;
    this.characterMs = (BITS_PER_CHARACTER * 1000) / line.baudRate;
  }

  // A frame on the wire cannot be called back, so an abort does not cut the wait for its reply.
  exchange(request: Request, exchange: Exchange): Promise<Buffer> {
    const { unitId, timeoutMs, signal, beforeSend } = exchange;
    return this.lock.run(signal, async () => {
      if (performance.now() < (this.owedUntil.get(unitId) ?? 0))
        await this.transact(echoRequest, { unitId, timeoutMs, signal });
      return this.transact(request, {
        ...exchange,
        beforeSend: () => {
          beforeSend?.();
          this.owedUntil.set(unitId, performance.now() + OWED_FOR_TIMEOUTS * timeoutMs);
        },
      });
    });
  }

  async close(): Promise<void> {
    await this.port.close().catch(() => undefined);
  }

  private async transact(request: Request, exchange: Exchange): Promise<Buffer> {
    const { unitId, timeoutMs, signal, beforeSend } = exchange;
    const port = await this.port.get();
    const frame = rtuFrame(unitId, request.pdu);
    const onWireMs = Math.ceil((frame.length + request.replyLength + 3) * this.characterMs);
    // The silence that separates frames.
    await sleep(Math.ceil(Math.max(1.75, 3.5 * this.characterMs)), undefined, { signal });
    try {
      await port.flush();
      beforeSend?.();
      const reply = await answerOf(
        port.write(frame).then(() => receive(port, unitId, request)),
        { peer: `Unit ${unitId} on ${this.name}`, timeoutMs: timeoutMs + onWireMs },
      );
      this.owedUntil.delete(unitId);
      return reply;
    } catch (thrown) {
      // Only closing ends a read that is under way.
      await this.close();
      if (isSkillError(thrown)) throw thrown;
      throw unreachable(`The serial line ${this.name} failed: ${reasonOf(thrown)}.`, thrown);
    }
  }

  // The binding reads only when asked, so an idle port does not keep the process alive.
  private async open(): Promise<Port> {
    const { SerialPort } = await optionalPeer('serialport', () => import('serialport'));
    // Dropping DTR on close would restart boards such as an Arduino.
    return SerialPort.binding.open({ ...this.line, hupcl: false }).catch((thrown: unknown) => {
      throw unreachable(`Cannot open ${this.name}: ${reasonOf(thrown)}.`, thrown);
    });
  }
}

async function receive(port: Port, unitId: number, request: Request): Promise<Buffer> {
  const chunk = Buffer.alloc(LONGEST_FRAME);
  let received = Buffer.alloc(0);
  for (;;) {
    const { bytesRead } = await port.read(chunk, 0, chunk.length);
    received = Buffer.concat([received.subarray(-LONGEST_FRAME), chunk.subarray(0, bytesRead)]);
    const reply = findReply(received, unitId, request);
    if (reply) return reply;
  }
}
