#!/usr/bin/env node
import { CommanderError } from 'commander';
import { reportFailure } from './output.ts';
import { program } from './program.ts';

// A reader such as `head` may leave before the end.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  const askedForHelp = error instanceof CommanderError && error.exitCode === 0;
  if (!askedForHelp) process.exitCode = reportFailure(error, process.argv.includes('--json'));
}
