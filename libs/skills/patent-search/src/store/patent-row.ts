import type { Patent } from '../patents/patent.js';

export interface PatentRow {
  readonly key: number;
  readonly id: string;
  readonly ipc: string;
  readonly date: string | null;
  readonly title: string | null;
  readonly abstract: string | null;
  readonly claims?: string | null;
}

export function toStoredPatent({ id, ipc, date, title, abstract, claims }: PatentRow): Patent {
  return {
    id,
    ipc: ipc === '' ? [] : ipc.split(','),
    ...(date && { date }),
    ...(title && { title }),
    ...(abstract && { abstract }),
    ...(claims && { claims }),
  };
}
