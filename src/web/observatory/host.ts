import type { ChroniclePort } from '../../features/chronicle/protocol.ts';
import type { PriceHistoryPort } from '../../features/market/protocol.ts';
import type { BattlesPort } from '../../features/siege/protocol/battle-report.ts';
import type { Engine } from '../../game/engine.ts';
import type { Answer, Sanction } from '../../game/reports/protocol.ts';
import type { AccountsPort, Caller, Login } from '../../play/host.ts';
import type { ReportsPort } from '../../protocol/player-reports.ts';
import type { Manual } from '../../protocol/typed/words.ts';
import type { Recorder } from './recorder.ts';

/** What the observatory needs of the server. Its promises reject with a `Rejection` to refuse. */
export interface ObservatoryHost {
  engine: Pick<
    Engine,
    | 'content'
    | 'clock'
    | 'reports'
    | 'find'
    | 'intentCounts'
    | 'managerPreview'
    | 'managerStatus'
    | 'siegeOverview'
    | 'battle'
  >;
  recorder: Recorder;
  tempo: { readonly paused: boolean; readonly speed: number };
  sessionManager: { readonly players: number; spendPasswordTry(address: string): void };
  accounts: Pick<AccountsPort, 'logIn' | 'resume' | 'logOut'>;
  setup: { redeem(secret: string, account: string, password: string): Promise<Login> };
  sanctions(): Sanction[];
  reports: Pick<ReportsPort, 'list' | 'find'>;
  prices: PriceHistoryPort;
  chronicle: ChroniclePort;
  battles: BattlesPort;
  lines: readonly Manual[];
  runConsole(line: string, caller: Caller): Promise<Answer>;
}
