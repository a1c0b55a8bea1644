import { commands, type Command } from './command-table.js';
import { flags, type FlagName } from './flags.js';

export function overview(): string {
  const rows = Object.entries(commands).map(
    ([name, { operand = '', summary }]) => [`${name} ${operand}`, summary] as const,
  );
  return `Usage: agent-skills <command> [options]

${columns(rows)}

${columns([flagRow('help'), flagRow('version')])}

Each command has its own --help. For example:
  agent-skills run ipc.parse --input '{"text":"G06F 16/2455"}'

The exit status is 0 for success, 1 for a failed result, and 2 for wrong usage or configuration.`;
}

export function commandHelp(name: string, command: Command): string {
  const usage = ['agent-skills', name, command.operand, '[options]'].filter(Boolean).join(' ');
  return `Usage: ${usage}\n\n${command.summary}.\n\n${columns(command.flags.map(flagRow))}`;
}

function flagRow(name: FlagName): readonly [string, string] {
  const { short, value, help }: { short?: string; value?: string; help: string } = flags[name];
  return [`${short ? `-${short},` : '   '} --${name}${value ? ` <${value}>` : ''}`, help];
}

function columns(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}
