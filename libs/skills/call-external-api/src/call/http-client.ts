import type { SetEnvironment } from '@agent-skills/contracts';
import { FileAccess } from '@agent-skills/kit/files';
import { HostRules } from '../access/host-rules.js';
import { blankHeaders, blankText, type Secrets } from '../apis/secrets.js';
import type { Config } from '../config.js';
import { UploadReader } from '../payload/upload.js';
import type { Bounded } from '../response/bound.js';
import { decompress } from '../response/decompress.js';
import { Shaper } from '../response/shaper.js';
import { readAuthorities } from '../transport/certificates.js';
import type { Reply } from '../transport/exchange.js';
import { ForwardProxy } from '../transport/proxy.js';
import type { Transport, TransportOptions } from '../transport/transport.js';
import { Delivery } from './delivery.js';
import { follow } from './follow.js';
import { firstHop } from './hops.js';
import type { Context, HttpCall, Reading } from './http-call.js';
import type { HttpOutput, HttpPreview } from './output.js';
import { saveBody } from './save-body.js';

const MOST_ERROR_CHARS = 8_000;
const PREVIEWED_CHARS = 2_000;

/** Carries out calls for every skill of one set. */
export class HttpClient {
  readonly hosts: HostRules;
  private readonly files: FileAccess;
  private readonly shaper = new Shaper();
  private readonly transportOptions: TransportOptions;
  private transport: Promise<Transport> | undefined;

  constructor(
    private readonly config: Config,
    environment: SetEnvironment,
    private readonly secrets: Secrets,
  ) {
    this.hosts = new HostRules(config.allowedHosts);
    this.files = new FileAccess(config, environment);
    const proxy =
      config.proxy === undefined ? undefined : new ForwardProxy(config.proxy, config.noProxy);
    for (const login of Object.values(proxy?.headers ?? {})) secrets.addHeader(login);
    const authorities = readAuthorities(config.ca, environment.baseDir);
    this.transportOptions = { resolver: config.resolver, proxy, authorities };
  }

  /** undici is loaded here, on first use. */
  open(): Promise<Transport> {
    return (this.transport ??= import('../transport/transport.js').then(
      ({ Transport }) => new Transport(this.transportOptions),
    ));
  }

  uploads(): UploadReader {
    return new UploadReader(this.files, this.config.maxUploadBytes);
  }

  async send(call: HttpCall, context: Context): Promise<HttpOutput> {
    const { api, input } = call;
    const { hosts } = this;
    const hop = firstHop(call, hosts);
    if (input.select !== undefined || input.saveTo !== undefined) await this.checkReading(input);
    const transport = await this.open();
    if (api?.limiter) await api.limiter.acquire(context, { name: `The API "${api.name}"` });
    const delivery = new Delivery(call, context);
    if (delivery.key !== undefined) hop.headers['idempotency-key'] = delivery.key;
    let output: HttpOutput;
    try {
      const maxBytes = this.config.maxResponseBytes;
      const { reply, url } = await follow(hop, {
        call,
        context,
        delivery,
        transport,
        hosts,
        maxBytes,
      });
      const { spellings } = this.secrets;
      const href = blankText(url.href, spellings);
      const body = await (reply.status < 300
        ? this.readBody(reply, href, input, context)
        : this.readExplanation(reply, href, context));
      const headers = blankHeaders(reply.headers, spellings, api?.hasCredentials ?? false);
      output = { status: reply.status, headers, url: href, ...body };
    } catch (thrown) {
      throw delivery.failure(thrown);
    }
    if (output.status >= 400) throw delivery.refusal(output);
    return delivery.success(output);
  }

  async preview(call: HttpCall): Promise<HttpPreview> {
    const { method, url, reach, headers, payload } = firstHop(call, this.hosts);
    const saveTo = await this.checkReading(call.input);
    await (await this.open()).checkAddress(url, reach);
    const { spellings } = this.secrets;
    const shown = Object.entries(headers).filter(([name]) => !call.api?.supplies('header', name));
    return {
      method,
      url: blankText(url.href, spellings),
      headers: Object.fromEntries(shown),
      ...(payload && { bodySize: Buffer.byteLength(payload.content) }),
      ...(typeof payload?.content === 'string' && {
        body: payload.content.slice(0, PREVIEWED_CHARS),
      }),
      ...(saveTo !== undefined && { saveTo }),
    };
  }

  async close(): Promise<void> {
    const { transport } = this;
    this.transport = undefined;
    await Promise.all([transport?.then((opened) => opened.close()), this.shaper.close()]);
  }

  /** Refuses now what would otherwise fail after the request was carried out. Returns the file's real path. */
  private async checkReading({ select, saveTo, overwrite }: Reading): Promise<string | undefined> {
    if (select !== undefined) (await import('../response/select.js')).checkSelect(select);
    return saveTo === undefined ? undefined : this.files.checkWritable(saveTo, { overwrite });
  }

  private async readBody(
    { headers, bytes, stream }: Reply,
    url: string,
    reading: Reading,
    context: Context,
  ): Promise<Bounded> {
    const {
      saveTo,
      overwrite,
      select,
      markdown,
      offset,
      maxChars = this.config.maxChars,
    } = reading;
    if (stream && saveTo !== undefined) {
      const download = {
        stream,
        headers,
        path: saveTo,
        overwrite,
        maxBytes: this.config.maxFileBytes,
      };
      return { body: await saveBody(download, this.files, context), truncated: false };
    }
    const encoding = headers['content-encoding'];
    const job = {
      bytes: encoding ? await decompress(bytes, encoding, this.config.maxResponseBytes) : bytes,
      contentType: headers['content-type'] ?? '',
      unframed: !('content-length' in headers || 'transfer-encoding' in headers),
      secrets: this.secrets.spellings,
      url,
      maxChars,
      offset,
      select,
      markdown,
    };
    return this.shaper.shape(job, context);
  }

  /** The body of a status that is no success. If it cannot be read, the status still stands. */
  private async readExplanation(reply: Reply, url: string, context: Context): Promise<Bounded> {
    try {
      const maxChars = Math.min(this.config.maxChars, MOST_ERROR_CHARS);
      const read = await this.readBody(reply, url, { maxChars }, context);
      return { body: read.body, truncated: read.truncated || reply.partial === true };
    } catch {
      return { body: null, truncated: true };
    }
  }
}
