/* eslint-disable @typescript-eslint/no-deprecated -- The SDK's high-level server registers every tool again for each HTTP request. */
import { ToolNames } from '@agent-skills/kit/tool-names';
import { toRuntime, type RuntimeOrSkills } from '@agent-skills/runtime';
import {
  CLIENT_CAPABILITIES_META_KEY,
  isInputRequiredResult,
  Server,
  type ClientCapabilities,
  type ServerContext,
} from '@modelcontextprotocol/server';
import manifest from '../package.json' with { type: 'json' };
import { callSkill } from './call-skill.js';
import { describeTool } from './describe-tool.js';
import { CALL_TOOL, callFound, search, SEARCH_TOOL, searchTools } from './search-tools.js';

export interface McpOptions {
  /** Lists only `search_skills` and `call_skill`, in place of one tool for each skill. */
  readonly search?: boolean;
  /** What the server calls itself. */
  readonly name?: string;
}

const MOST_CACHED_CALLERS = 1000;

/** Makes servers for one connection or one request each. Making one costs the same for any number of tools. */
export function mcpServerFactory(
  source: RuntimeOrSkills,
  options: McpOptions = {},
): (caller?: string) => Server {
  const runtime = toRuntime(source);
  const info = { name: options.name ?? 'agent-skills', version: manifest.version };
  const namesByCaller = new Map<string | undefined, ToolNames>();
  const namesFor = (caller: string | undefined) => {
    let names = namesByCaller.get(caller);
    if (!names) {
      if (namesByCaller.size >= MOST_CACHED_CALLERS) namesByCaller.clear();
      namesByCaller.set(
        caller,
        (names = new ToolNames(runtime.list({ caller }).map(({ id }) => id))),
      );
    }
    return names;
  };

  return (caller) => {
    const server = new Server(info, { capabilities: { tools: {} } });
    const viewer = { caller };
    server.setRequestHandler('tools/list', () => {
      const skills = runtime.list(viewer);
      if (options.search) return { tools: searchTools(skills) };
      return {
        tools: skills.map((skill) => ({
          name: namesFor(caller).nameOf(skill.id),
          ...describeTool(skill).tool,
        })),
      };
    });
    server.setRequestHandler(
      'tools/call',
      async ({ params: { name, arguments: args } }, { mcpReq: request }) => {
        const call = { runtime, caller, request, clientCanAsk: canAsk(server, request) };
        const id = namesFor(caller).idOf(name);
        if (id === undefined && name === SEARCH_TOOL) return search(runtime.list(viewer), args);
        const skill = id === undefined ? undefined : runtime.get(id, viewer);
        const shape = skill && describeTool(skill);
        const input = shape?.wrappedIn === undefined ? args : args?.[shape.wrappedIn];
        // The runtime answers an unknown name too, with the closest ones.
        const answer = await (id === undefined && name === CALL_TOOL
          ? callFound(call, args)
          : callSkill(call, id ?? name, input));
        return isInputRequiredResult(answer)
          ? answer
          : server.projectCallToolResult(answer, shape?.tool.outputSchema);
      },
    );
    return server;
  };
}

// A client of 2026 states its capabilities in each request, and an older one when it connects.
function canAsk(server: Server, { envelope }: ServerContext['mcpReq']): boolean {
  const stated = (envelope as Record<string, ClientCapabilities | undefined> | undefined)?.[
    CLIENT_CAPABILITIES_META_KEY
  ];
  const elicitation = (stated ?? server.getClientCapabilities())?.elicitation;
  return (
    elicitation !== undefined && (elicitation.form !== undefined || elicitation.url === undefined)
  );
}
