import type { Readable } from 'node:stream';
import { parseExactJson } from '@agent-skills/kit/exact-json';

// The SDK's own limit of 10 MB would end the connection over one ordinary PDF sent as base64.
const LONGEST_MESSAGE = 128 * 2 ** 20;

interface Listeners {
  onMessage(message: unknown): void;
  onError(error: Error): void;
  onEnd(): void;
}

/**
 * Reads one JSON message from each line, with every digit of its numbers, which the SDK's reader
 * would round. Returns a function that stops it.
 */
export function readMessages(input: Readable, listeners: Listeners): () => void {
  let rest = '';
  const onLine = (line: string) => {
    try {
      if (line !== '') listeners.onMessage(parseExactJson(line));
    } catch (thrown) {
      listeners.onError(thrown as Error);
    }
  };
  const onData = (piece: string) => {
    const lines = piece.split('\n');
    lines[0] = rest + (lines[0] ?? '');
    rest = lines.pop() ?? '';
    for (const line of lines) onLine(line.trim());
    if (rest.length > LONGEST_MESSAGE)
      onFailure(new Error(`A message is longer than ${LONGEST_MESSAGE} characters.`));
  };
  const onEnd = () => listeners.onEnd();
  const onFailure = (error: Error) => {
    listeners.onError(error);
    onEnd();
  };
  input.setEncoding('utf8').on('data', onData).on('error', onFailure);
  input.on('end', onEnd).on('close', onEnd);
  if (input.readableEnded || input.destroyed) setImmediate(onEnd);
  return () => {
    input.off('data', onData).off('error', onFailure).off('end', onEnd).off('close', onEnd).pause();
  };
}
