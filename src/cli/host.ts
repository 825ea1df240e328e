import type { Readable, Writable } from 'node:stream';
import type { Command } from 'commander';
import { printable, printableJson, type Registry } from '../kernel/index.ts';

/** What every command is handed. */
export interface Host {
  readonly registry: Registry;
  readonly stdin: Readable;
  readonly stdout: Writable;
  /** Progress and prompts go here, so that standard output holds only the result. */
  readonly stderr: Writable;
}

/** Adds one command to the program. Its action loads whatever is heavy, so that the others start quickly. */
export type CommandSetup = (program: Command, host: Host) => void;

export interface JsonFlag {
  readonly json?: boolean;
}

export const JSON_FLAG = ['--json', 'print one JSON value and nothing else'] as const;

/** Prints a command's result: as JSON if that was asked for, and otherwise for a person. */
export function printResult<V>(host: Host, { json }: JsonFlag, result: V, asText: (result: V) => string): void {
  host.stdout.write(`${json ? printableJson(result, 2) : printable(asText(result))}\n`);
}

export function printWarning(host: Host, warning: string): void {
  host.stderr.write(`Warning: ${printable(warning)}\n`);
}
