import type { ChroniclePort } from '../features/chronicle/protocol.ts';
import type { PriceHistoryPort } from '../features/market/protocol.ts';
import type { BattlesPort } from '../features/siege/protocol/battle-report.ts';
import type { Engine } from '../game/engine.ts';
import type { SanctionKind } from '../game/reports/protocol.ts';
import type { Input } from '../protocol/inputs.ts';
import type { ReportsPort } from '../protocol/player-reports.ts';
import type { Result } from '../protocol/refusals.ts';
import type { Rejection } from '../protocol/typed/words.ts';

export type EngineReader = Pick<
  Engine,
  | 'content'
  | 'settings'
  | 'tick'
  | 'clock'
  | 'find'
  | 'residents'
  | 'charactersOf'
  | 'online'
  | 'view'
  | 'playerFrames'
  | 'glances'
  | 'who'
  | 'card'
  | 'market'
  | 'chronicle'
  | 'battle'
  | 'lettersTo'
  | 'intentCounts'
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

/** An identity, with the password and token that proved it. It stays valid until one of those changes or expires. */
export interface Proof extends Identity {
  /** Differs for each password that the account has had. It stays on the server. */
  passwordStamp: string;
  /** Null in a protocol that has no tokens. */
  storedToken: { hash: string; expiresAt: string } | null;
}

/** The token proves it again later. */
export interface Login extends Proof {
  token: string;
}

/** The identity that a proof has now, or why the proof is no longer valid. */
export type LoginStatus = Identity | Rejection;

/** What someone claims, and the address that the claim comes from. */
export interface Credentials {
  account: string;
  password: string;
  address: string;
}

/** A game master who gives a console line. */
export interface Caller {
  account: string;
  via: 'chat' | 'observatory';
  address: string;
}

/** Each rejects with a `Rejection` to refuse. */
export interface AccountsPort {
  register(credentials: Credentials): Promise<Login>;
  logIn(credentials: Credentials): Promise<Login>;
  /** Checks a password, and issues no token. */
  verify(credentials: Credentials): Promise<Proof>;
  /** Afterwards only the token that this gives works. */
  changePassword(credentials: Credentials, replacement: string): Promise<Login>;
  resume(token: string, address: string): Promise<Login>;
  logOut(token: string): Promise<void>;
  /** Checks the proofs against the database, which other realms and the operator may have changed. */
  review(proofs: readonly Proof[]): Promise<Map<Proof, LoginStatus>>;
  isGameMaster(account: string): Promise<boolean>;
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
  reports: Pick<ReportsPort, 'add'>;
  prices: PriceHistoryPort;
  chronicle: ChroniclePort;
  battles: BattlesPort;
  tempo: { readonly paused: boolean };
  /** Runs a game master's console line, and gives its output. Rejects with a `Rejection` to refuse. */
  runConsole(line: string, caller: Caller): Promise<string>;
  log: Log;
}
