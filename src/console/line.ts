import type { Action } from '../sim/console-line.ts';
import type { ConsoleHost } from './host.ts';
import type { LineKind } from '../sim/console-line.ts';

export type ConsoleAction = Action<ConsoleHost>;
export type ConsoleLine = LineKind<ConsoleHost>;
