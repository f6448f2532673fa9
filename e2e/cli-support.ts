import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const BINARY = fileURLToPath(new URL('../dist/muster.js', import.meta.url));

export interface Ending {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** It runs until the end of the test at most. */
export class Program {
  readonly process: ChildProcessWithoutNullStreams;
  readonly ended: Promise<Ending>;
  readonly #output = { stdout: '', stderr: '' };

  constructor(file: string, args: string[], cwd?: string) {
    this.process = spawn(file, args, { cwd });
    for (const name of ['stdout', 'stderr'] as const) {
      this.process[name].setEncoding('utf8').on('data', (text: string) => {
        this.#output[name] += text;
      });
    }
    this.ended = once(this.process, 'close').then(([status]) => ({ status, ...this.#output }));
    onTestFinished(async () => void (await this.stop('SIGKILL')));
  }

  async prints(pattern: RegExp, stream: 'stdout' | 'stderr' = 'stdout'): Promise<RegExpExecArray> {
    for (;;) {
      const match = pattern.exec(this.#output[stream]);
      if (match) return match;
      const event = await Promise.race([once(this.process[stream], 'data'), this.ended]);
      if ('status' in event) throw new Error(`It ended without printing ${pattern}: ${event.stderr}`);
    }
  }

  async url(): Promise<string> {
    return (await this.prints(/^Muster is ready at (\S+)\n/))[1] ?? '';
  }

  stop(signal: NodeJS.Signals): Promise<Ending> {
    this.process.kill(signal);
    return this.ended;
  }
}

/** The built binary. */
export class Muster extends Program {
  constructor(...args: string[]) {
    super(process.execPath, [BINARY, ...args]);
  }
}

export function muster(...args: string[]): Promise<Ending> {
  return new Muster(...args).ended;
}
