/**
 * All that BullMQ carries. It may deliver a ticket late or twice: the job's own record decides
 * whether anything runs.
 */
export interface Ticket {
  readonly jobId: string;
}
