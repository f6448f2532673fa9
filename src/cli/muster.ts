#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { addBackups } from './backup.ts';
import { addCheck } from './check.ts';
import { addCluster } from './cluster.ts';
import { addConsole } from './console.ts';
import { addEnv } from './env.ts';
import { reportFailure } from './exit.ts';
import { addMcp } from './mcp.ts';
import { addPack } from './pack.ts';
import { addReplay } from './replay.ts';
import { addScript } from './script.ts';
import { addSimulate } from './simulate.ts';
import { addStart } from './start.ts';
import { tuneV8 } from './v8-flags.ts';

tuneV8();

// A reader that has gone, as with `| head` or a closed terminal, is no reason to stop short of saving.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE' && error.code !== 'EIO') process.exitCode = 1;
  });
}

const program = new Command('muster').description(manifest.description).version(manifest.version).exitOverride();
for (const add of [
  addStart,
  addSimulate,
  addEnv,
  addMcp,
  addScript,
  addConsole,
  addCheck,
  addPack,
  addBackups,
  addReplay,
  addCluster,
])
  add(program);

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = reportFailure(error);
}
