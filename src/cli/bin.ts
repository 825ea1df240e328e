#!/usr/bin/env node
import { games } from '../catalog/index.ts';
import { main } from './main.ts';

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit(0);
});

const { stdin, stdout, stderr } = process;
process.exitCode = await main(process.argv.slice(2), { registry: games, stdin, stdout, stderr });
