import { destination, type Logger, pino } from 'pino';

/** JSON Lines on standard error. A log that cannot be written, as on a full disk, stops nothing. */
export function openLog(): Logger {
  const stream = destination({ dest: 2, sync: true, maxLength: 1024 * 1024 }).on('error', () => undefined);
  return pino({ base: null, timestamp: pino.stdTimeFunctions.isoTime }, stream);
}
