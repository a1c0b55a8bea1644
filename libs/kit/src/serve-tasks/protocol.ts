export type Tasks = Record<string, (request: never) => unknown>;

export interface TaskMessage {
  readonly task: string;
  readonly request: unknown;
  /** A notice gets no reply. */
  readonly notice?: true;
}

export type Reply =
  | { readonly result: unknown }
  | { readonly fault: { readonly code: string; readonly message: string; readonly hint?: string } }
  | { readonly thrown: unknown; readonly trapped: boolean };
