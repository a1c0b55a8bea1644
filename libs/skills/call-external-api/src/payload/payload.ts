/** A request's body. It is held whole, so that a retry or a redirect can send it again. */
export interface Payload {
  readonly type: string;
  readonly content: string | Uint8Array;
}

export const FORM = 'application/x-www-form-urlencoded';
export const MULTIPART = 'multipart/form-data';
export const BINARY = 'application/octet-stream';
