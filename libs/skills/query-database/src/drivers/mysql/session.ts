import type { Bounds, Page } from '../../result/page.js';
import type { Dialect } from '../../sql/dialect.js';
import type { Statement } from '../../sql/statement.js';
import { isWord } from '../../sql/tokenize.js';
import { RunAgain, type Session } from '../driver.js';
import { connectionError } from '../server/connect.js';
import { backstopMs, CLOSE_WITHIN_MS, rowTooLargeError } from '../server/limits.js';
import type { ServerSettings } from '../server/settings.js';
import { isStatementError, statementError } from './errors.js';
import { Link } from './link.js';
import { mayLeaveState } from './may-leave-state.js';
import { readPage } from './read-page.js';
import { originOf, type ServerFacts, type SessionLimits } from './server-facts.js';

const RESET_WITHIN_MS = 250;
// Not all of these can be prepared, and none gives a table's values.
const REPORTS = ['show', 'explain', 'describe', 'desc', 'analyze', 'help', 'checksum'];

/**
 * The session is read-only, so a query needs no transaction around it and takes one round trip.
 * Variables and locks would outlive it, so a query that could leave any is followed by a reset.
 * A view can hide such a call, so every other query is followed by one soon.
 */
export class MysqlSession implements Session {
  readonly dialect: Dialect;
  private isRunning = false;
  private isSpoilt = false;
  private limits: SessionLimits | undefined;
  private resetTimer: NodeJS.Timeout | undefined;
  private isResetDue = false;
  private resetting: Promise<void> | undefined;

  constructor(
    private readonly link: Link,
    private readonly facts: ServerFacts,
    private readonly settings: ServerSettings,
    /** Shared by the sessions of one database. */
    private readonly database: { hasFloats: boolean },
  ) {
    this.dialect = facts.dialect;
  }

  get usable(): boolean {
    return this.link.isOpen && !this.isSpoilt;
  }

  async run(statement: Statement, bounds: Bounds, remainingMs: number): Promise<Page> {
    const isSuspect = mayLeaveState(statement.tokens);
    const timeoutMs = backstopMs(remainingMs, this.facts.operatorTimeoutMs);
    const mostRows = bounds.offset + bounds.limit + 1;
    // Plain text saves a round trip, but has only six digits of a FLOAT.
    const isQuery = !REPORTS.some((verb) => isWord(statement.tokens[0], verb));
    const isPrepared = statement.values.length > 0 || (isQuery && this.database.hasFloats);
    this.isRunning = true;
    try {
      if (this.resetting) await this.resetting;
      if (isSuspect || timeoutMs !== this.limits?.timeoutMs || mostRows !== this.limits.mostRows)
        await this.configure({ timeoutMs, mostRows });
      const { page, isOver } = await readPage(this.link, statement, bounds, isPrepared);
      this.isSpoilt ||= !isOver;
      if (isPrepared || !isQuery || !page.columns.some(({ type }) => type === 'float')) return page;
    } catch (thrown) {
      if (isStatementError(thrown)) throw statementError(thrown, statement.text);
      this.isSpoilt = true;
      const isTooLarge =
        (thrown as NodeJS.ErrnoException).code === 'ER_NET_PACKET_TOO_LARGE' &&
        !('sqlState' in (thrown as Error));
      throw isTooLarge ? rowTooLargeError() : connectionError(thrown, this.settings);
    } finally {
      if (this.usable) {
        this.isRunning = false;
        if (isSuspect || this.isResetDue) await this.reset();
        else this.resetTimer ??= setTimeout(() => this.onResetDue(), RESET_WITHIN_MS).unref();
      }
    }
    this.database.hasFloats = true;
    throw new RunAgain();
  }

  async close(): Promise<void> {
    this.isSpoilt = true;
    clearTimeout(this.resetTimer);
    if (!this.isRunning) return this.link.end();
    // The server does not notice a closed socket while it computes.
    const wasOpen = this.link.isOpen;
    this.link.destroy();
    if (wasOpen) await this.kill().catch(() => undefined);
  }

  private async configure(limits: SessionLimits): Promise<void> {
    await this.link.rows(this.facts.configure(limits));
    this.limits = limits;
  }

  private onResetDue(): void {
    const { limits } = this;
    if (this.isRunning || !limits) {
      this.isResetDue = true;
      return;
    }
    // While it is idle anyway, so that a call after a pause still takes one round trip.
    this.resetting = this.reset()
      .then(() => this.configure(limits))
      .catch(() => void (this.isSpoilt = true))
      .finally(() => (this.resetting = undefined));
  }

  private async reset(): Promise<void> {
    clearTimeout(this.resetTimer);
    this.resetTimer = this.limits = undefined;
    this.isResetDue = false;
    await this.link
      .command((done) => this.link.connection.reset(done))
      .catch(() => (this.isSpoilt = true));
  }

  private async kill(): Promise<void> {
    const settings = { ...this.settings, connectTimeoutMs: CLOSE_WITHIN_MS };
    await Link.open(settings, new AbortController().signal, async (killer) => {
      const { threadId } = this.link.connection;
      // After a restart, or behind a load balancer, the id may be someone else's.
      if ((await originOf(killer, threadId)) === this.facts.origin)
        await killer.rows(`KILL ${threadId}`);
      await killer.end();
    });
  }
}
