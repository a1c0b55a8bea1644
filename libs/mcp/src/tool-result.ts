import type { ResultError, SkillResult } from '@agent-skills/contracts';
import { splitPictures } from '@agent-skills/kit/pictures';
import type { CallToolResult } from '@modelcontextprotocol/server';
import { RESULT_META_KEY } from './meta-keys.js';

export function toolResult(result: SkillResult): CallToolResult {
  const _meta = { [RESULT_META_KEY]: { durationMs: result.durationMs, metadata: result.metadata } };
  if (!result.success) return { ...toolError(result.error), _meta };
  const data = result.data ?? null;
  return { content: contentOf(data), structuredContent: data, _meta };
}

/** As text only: clients check structured content against the output schema, even an error's. */
export function toolError(error: ResultError): CallToolResult {
  return { isError: true, content: [{ type: 'text', text: JSON.stringify({ error }) }] };
}

function contentOf(data: unknown): CallToolResult['content'] {
  const text = JSON.stringify(data);
  // Searching the text is much cheaper than walking a large table for pictures.
  if (!text.includes('"base64":')) return [{ type: 'text', text }];
  const split = splitPictures(data);
  return [
    { type: 'text', text: JSON.stringify(split.data) },
    ...split.pictures.map(({ mediaType, base64 }) => ({
      type: 'image' as const,
      mimeType: mediaType,
      data: base64,
    })),
  ];
}
