/** Why a text is not JSON, without the piece of it that V8 quotes, which may be a secret. */
export function jsonProblem(thrown: unknown): string {
  const { message } = thrown as SyntaxError;
  return message.endsWith('is not valid JSON')
    ? (/^Unexpected token '.'/su.exec(message)?.[0] ?? 'Unexpected text')
    : message;
}

export const NO_MARK =
  'It looks like UTF-16 with no byte order mark. Save it as UTF-8, or add --encoding utf-16le.';
