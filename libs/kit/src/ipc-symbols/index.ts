export { ipcLineage, ipcSymbol, type IpcSymbol } from './ipc-symbol.js';
export { parseIpcPlace, parseIpcSymbols, type ParsedIpcSymbols } from './parse-ipc-symbols.js';
