export { createMcpHttpHandler, type McpHttpHandler } from './http-handler.js';
export { CONTEXT_META_KEY, RESULT_META_KEY } from './meta-keys.js';
export { mcpServerFactory, type McpOptions } from './server-factory.js';
export { serveMcpStdio, type McpStdioServer } from './serve-stdio.js';
