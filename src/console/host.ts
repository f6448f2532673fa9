import type { CatalogEntry } from '../content/schema/bots.ts';
import type { ChroniclePort } from '../features/chronicle/protocol.ts';
import type { BattlesPort } from '../features/siege/protocol/battle-report.ts';
import type { Engine } from '../game/engine.ts';
import type { Sanction, SanctionKind } from '../game/reports/protocol.ts';
import type { Input } from '../protocol/inputs.ts';
import type { ReportsPort } from '../protocol/player-reports.ts';

export type EngineReader = Pick<Engine, 'content' | 'world' | 'find' | 'inspect' | 'view' | 'why' | 'dayPlan'>;

/** What only a script can do, since it is in charge of time. */
export interface ScriptControls {
  wait(seconds: number): Promise<void>;
  restart(): Promise<void>;
}

/** What only a realm that runs in real time can do. */
export interface TempoControls {
  setPaused(paused: boolean): void;
  setSpeed(speed: number): void;
  saveNow(): Promise<void>;
}

export interface ModerationControls {
  list(): Sanction[];
  kick(account: string): Promise<void>;
  /** Ends the account's connections, after its password has been changed. */
  signOut(account: string): void;
  /** With null, until it is lifted. */
  impose(account: string, kind: SanctionKind, seconds: number | null): Promise<Sanction>;
  lift(account: string, kind: SanctionKind): Promise<void>;
}

export interface AuditedLine {
  at: string;
  who: string;
  via: string;
  address: string | null;
  line: string;
  /** `ok`, or the code of the refusal. */
  outcome: string;
}

/** What console lines need of the realm that they run in. Its promises reject with a `Rejection` to refuse. */
export interface ConsoleHost {
  realm: {
    readonly engine: EngineReader;
    demand(input: Input): Promise<object>;
    nextTick(): Promise<void>;
  };
  accounts: {
    create(name: string, password: string, gameMaster: boolean): Promise<unknown>;
    resetPassword(name: string, password: string): Promise<void>;
    exists(name: string): Promise<boolean>;
  };
  moderation: ModerationControls;
  audit: { latest(count: number): Promise<AuditedLine[]> };
  reports: Omit<ReportsPort, 'add'>;
  chronicle: ChroniclePort;
  battles: BattlesPort;
  /** Throws a `ContentError`. */
  readCatalog(): CatalogEntry[];
  script: ScriptControls | null;
  tempo: TempoControls | null;
}
