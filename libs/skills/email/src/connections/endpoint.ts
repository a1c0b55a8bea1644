import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { unescape } from 'node:querystring';
import type { ConnectionOptions } from 'node:tls';
import { SkillError } from '@agent-skills/contracts';
import type XOAuth2 from 'nodemailer/lib/xoauth2';
import { hostOf, isLoopback, type ServerConfig } from './server-config.js';

const PORTS: Readonly<Record<string, number>> = {
  'smtp:': 587,
  'smtps:': 465,
  'imap:': 143,
  'imaps:': 993,
};

/** Where a mail server is, how far it is trusted, and who logs in. */
export class Endpoint {
  readonly host: string;
  readonly port: number;
  /** `host:port`, for messages. */
  readonly name: string;
  /** TLS from the first byte, not by STARTTLS. */
  readonly secure: boolean;
  readonly requireTls: boolean;
  readonly user: string;
  readonly password: string;
  private tokens: XOAuth2 | undefined;

  constructor(
    private readonly config: ServerConfig,
    private readonly baseDir: string,
  ) {
    const url = new URL(config.url);
    this.host = hostOf(url);
    this.port = Number(url.port || PORTS[url.protocol]);
    this.name = `${url.hostname}:${this.port}`;
    this.secure =
      url.protocol.endsWith('s:') || this.port === PORTS[url.protocol.replace(':', 's:')];
    this.requireTls = config.requireTls ?? (config.ca !== undefined || !isLoopback(this.host));
    this.user = config.user ?? unescape(url.username);
    this.password = config.password ?? unescape(url.password);
  }

  async tlsOptions(): Promise<ConnectionOptions> {
    const options = { rejectUnauthorized: this.requireTls };
    if (this.config.ca === undefined) return options;
    const path = resolve(this.baseDir, this.config.ca);
    const ca = await readFile(path).catch((cause: unknown) => {
      throw new SkillError('CONFIG_INVALID', `The "ca" file ${path} cannot be read.`, { cause });
    });
    return { ...options, ca };
  }

  /** One source of tokens for all connections, so that one renewal serves them all. */
  async oauth2(): Promise<XOAuth2 | undefined> {
    if (!this.config.oauth2) return undefined;
    const { default: Tokens } = await import('nodemailer/lib/xoauth2');
    const { tokenUrl, ...grant } = this.config.oauth2;
    return (this.tokens ??= new Tokens({ ...grant, accessUrl: tokenUrl, user: this.user }));
  }
}

/** Whether a failure came from TLS that is missing or cannot be trusted, which no retry mends. */
export function isTlsRefusal(message: string): boolean {
  return /certificate|altnames|wrong version number|not support.*STARTTLS/i.test(message);
}

export const TLS_HINT =
  'The operator must check the URL (a scheme that ends in "s" is for ports 465 and 993), and name a private certificate authority under "ca".';
