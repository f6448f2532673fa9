import type { Engine } from '../engine/engine.ts';
import type { Input } from '../protocol/inputs.ts';
import type { SanctionKind } from '../protocol/observatory.ts';
import type { Result } from '../protocol/refusals.ts';

export type EngineReader = Pick<
  Engine,
  'content' | 'settings' | 'tick' | 'clock' | 'find' | 'residents' | 'view' | 'who' | 'card' | 'intentCounts'
>;

/** The running realm. `demand` rejects with a `Rejection` if the input is refused. */
export interface RealmPort {
  readonly engine: EngineReader;
  demand(input: Input): Promise<Result>;
}

/** Someone who has proved who they are. */
export interface Identity {
  account: string;
  gameMaster: boolean;
}

/** The token proves it again later. */
export interface Login extends Identity {
  token: string;
}

/** Each rejects with a `Rejection` to refuse. */
export interface AccountsPort {
  register(name: string, password: string): Promise<Login>;
  logIn(name: string, password: string): Promise<Login>;
  /** Checks a password, and issues no token. */
  verify(name: string, password: string): Promise<Identity>;
  resume(token: string): Promise<Login>;
  /** Throws, with what the player is to be told. */
  refuseIfUnder(account: string, kind: SanctionKind): void;
}

export interface Log {
  warn(details: object, message: string): void;
  error(details: object, message: string): void;
}

/** What players' connections need of the server. */
export interface PlayHost {
  realm: RealmPort;
  accounts: AccountsPort;
  tempo: { readonly paused: boolean };
  /** Runs a game master's console line, and gives its output. Rejects with a `Rejection` to refuse. */
  runConsole(line: string): Promise<string>;
  log: Log;
}
