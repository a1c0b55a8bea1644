import { once } from 'node:events';
import { connect, type Socket } from 'node:net';

/**
 * Posts over bare sockets. It costs far less than a server, so the server never sleeps between
 * requests, and no cost of waking up hides the differences between servers.
 */
export class LeanClient {
  private readonly idle: Socket[] = [];

  constructor(
    private readonly port: number,
    private readonly key: string,
  ) {}

  /** Gives the answer's text, and rejects unless its status is 200. Both must be ASCII. */
  async post(path: string, body: string): Promise<string> {
    const socket = this.idle.pop() ?? (await this.connect());
    const answer = await new Promise<string>((resolve, reject) => {
      let [text, start, end] = ['', 0, Infinity];
      const onData = (chunk: string) => {
        text += chunk;
        if (end === Infinity && (start = text.indexOf('\r\n\r\n') + 4) > 3)
          end = start + Number(/^content-length: (\d+)/im.exec(text)?.[1]);
        if (text.length < end) return;
        socket.off('data', onData).off('error', reject);
        if (text.startsWith('HTTP/1.1 200')) resolve(text.slice(start));
        else reject(new Error(text));
      };
      socket.on('data', onData).on('error', reject);
      socket.write(
        `POST ${path} HTTP/1.1\r\nHost: 127.0.0.1:${this.port}\r\nAuthorization: Bearer ${this.key}\r\n` +
          `Content-Type: application/json\r\nContent-Length: ${body.length}\r\n\r\n${body}`,
      );
    });
    this.idle.push(socket);
    return answer;
  }

  close(): void {
    for (const socket of this.idle) socket.destroy();
  }

  private async connect(): Promise<Socket> {
    const socket = connect({ host: '127.0.0.1', port: this.port, noDelay: true });
    await once(socket, 'connect');
    return socket.setEncoding('latin1');
  }
}
