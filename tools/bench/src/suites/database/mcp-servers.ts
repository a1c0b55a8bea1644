import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { requireProgram } from '@agent-skills/test-servers/core';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { COMMAND, writeConfig } from '../../harness/command.js';
import { installPeers, processCpuMs } from '../../harness/index.js';

export interface McpSide {
  /** The rows, as arrays of values. */
  query(sql: string): Promise<unknown[][]>;
  cpuMs(): number;
  close(): Promise<void>;
}

/** DBHub needs Node 22, so both sides get it. */
function newerNode(): string {
  return Number.parseInt(process.versions.node) >= 22
    ? process.execPath
    : requireProgram('node22/node');
}

async function start(
  args: string[],
  tool: string,
  toInput: (sql: string) => Record<string, unknown>,
  toRows: (answer: unknown) => unknown[][],
): Promise<McpSide> {
  const transport = new StdioClientTransport({ command: newerNode(), args, stderr: 'ignore' });
  const client = new Client({ name: 'bench', version: '1.0.0' });
  await client.connect(transport);
  await client.listTools();
  return {
    async query(sql) {
      const { content, isError } = await client.callTool({ name: tool, arguments: toInput(sql) });
      const [first] = content;
      if (isError === true || first?.type !== 'text')
        throw new Error(`${tool} failed: ${JSON.stringify(content)}`);
      return toRows(JSON.parse(first.text));
    },
    cpuMs: () => processCpuMs(transport.pid ?? 0),
    close: () => client.close(),
  };
}

export function startOurs(url: string, folder: string): Promise<McpSide> {
  return start(
    [
      COMMAND,
      'mcp',
      '--config',
      writeConfig(folder, { 'query-database': { connections: { shop: { url } } } }),
    ],
    'db_query',
    (query) => ({ connectionId: 'shop', query, limit: 10_000 }),
    (answer) => (answer as { rows: unknown[][] }).rows,
  );
}

export function startDbhub(url: string, folder: string): Promise<McpSide> {
  const config = join(folder, 'dbhub.toml');
  writeFileSync(
    config,
    `[[sources]]\nid = "shop"\ndsn = "${url}"\n[[tools]]\nname = "execute_sql"\nsource = "shop"\nreadonly = true\nmax_rows = 10000\n`,
  );
  return start(
    [
      join(installPeers('database'), 'node_modules/@bytebase/dbhub/dist/index.js'),
      '--transport',
      'stdio',
      '--config',
      config,
    ],
    'execute_sql',
    (sql) => ({ sql }),
    (answer) =>
      (answer as { data: { statements: [{ rows: object[] }] } }).data.statements[0].rows.map(
        Object.values,
      ),
  );
}
