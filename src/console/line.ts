import type { Action, LineKind } from '../sim/console-line.ts';
import type { ConsoleHost } from './host.ts';

export type ConsoleAction = Action<ConsoleHost>;
export type ConsoleLine = LineKind<ConsoleHost>;
