import { CommanderError } from 'commander';
import { ContentError } from '../content/pack/problems.ts';
import { messageOf } from '../kernel/errors.ts';
import { OptionError } from '../server/options.ts';

export const FAILED = 1;
export const WRONG_CALL = 2;

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const PARENT_CHECK_MS = 200;

/** `npm start` and `npx muster` pass a signal to the shell between them and us, and some shells just die of it. */
function onLosingNpm(stop: () => void): void {
  if (!/^(node dist\/muster\.js|"?muster"?)( |$)/.test(process.env.npm_lifecycle_script ?? '')) return;
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && stop(), PARENT_CHECK_MS).unref();
}

/** A repeated signal does no more than the first: under npm, one Ctrl-C arrives twice. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  for (const signal of STOP_SIGNALS) process.on(signal, () => controller.abort());
  onLosingNpm(() => controller.abort());
  return controller.signal;
}

/** Tells the user, unless that has been done, and gives the exit status. */
export function reportFailure(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_CALL;
  // These two kinds are slips in the program, whose trace is of use in a bug report.
  const isBug = error instanceof TypeError || error instanceof RangeError;
  console.error(error instanceof Error && !isBug ? messageOf(error) : error);
  return error instanceof ContentError || error instanceof OptionError ? WRONG_CALL : FAILED;
}
