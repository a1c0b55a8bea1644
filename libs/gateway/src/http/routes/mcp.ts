import { pipeline } from 'node:stream/promises';
import { unwatchSignal, watchSignal } from '@agent-skills/contracts';
import { createMcpHttpHandler } from '@agent-skills/mcp';
import type { Runtime } from '@agent-skills/runtime';
import type { FastifyReply } from 'fastify';
import type { Service } from '../../service.js';
import { readJson } from '../read-body.js';
import { identityOf, type RouteContext } from '../route-context.js';

export function mcpRoutes({ app, service, connections }: RouteContext): void {
  const handler = createMcpHttpHandler(runtimeOf(service), { search: service.config.mcpSearch });
  app.addHook('onClose', () => handler.close());

  app.all('/mcp', async (request, reply) => {
    const { raw, method } = request;
    const ticket = connections.admit(raw, reply.raw);
    const parsedBody =
      method === 'POST' ? await readJson(raw, service.config.maxBodyMb, ticket) : undefined;
    // A `Request` would listen to the connection's signal for as long as it is not collected.
    const controller = new AbortController();
    const abort = () => controller.abort();
    const gone = connections.signalOf(raw);
    if (gone.aborted) abort();
    watchSignal(gone, abort);
    try {
      const forwarded = new Request('http://localhost/mcp', {
        method,
        headers: raw.headers as Record<string, string>,
        signal: controller.signal,
      });
      await send(
        reply,
        await handler.fetch(forwarded, { caller: identityOf(request).caller, parsedBody }),
      );
    } finally {
      unwatchSignal(gone, abort);
    }
  });
}

async function send(reply: FastifyReply, { status, headers, body }: Response): Promise<void> {
  const response = reply.hijack().raw.writeHead(status, Object.fromEntries(headers));
  if (body) await pipeline(body, response).catch(() => response.destroy());
  else response.end();
}

/** The runtime as MCP sees it: with quotas and pending approvals. */
function runtimeOf(service: Service): Runtime {
  const { runtime, keys } = service;
  const changes: Pick<Runtime, 'execute' | 'hasApprover'> = {
    execute: (id, input, context) =>
      service.execute(id, input, { ...context, approve: context?.approve ?? service.approve }),
    // Where keys are needed, a client may not ask its own user in an approver's place.
    hasApprover: runtime.hasApprover || keys.isRequired,
  };
  return Object.assign(Object.create(runtime) as Runtime, changes);
}
