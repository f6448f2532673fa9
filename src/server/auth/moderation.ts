import pLimit from 'p-limit';
import type { ModerationControls } from '../../console/host.ts';
import type { Sanction, SanctionKind } from '../../game/reports/protocol.ts';
import { refuseForDatabase } from '../../play/database-failure.ts';
import { passwordChanged, type SessionManager } from '../../play/sessions/session-manager.ts';
import { inBothLanguages, Rejection } from '../../protocol/typed/words.ts';
import type { AccountStore } from '../../storage/stores/account-store.ts';
import type { SanctionStore } from '../../storage/stores/sanction-store.ts';

const PARTICIPLES = { mute: 'muted', ban: 'banned' } as const;

/** What the account's player is told, or null if no such sanction is in force. */
export function refusalFor(sanctions: SanctionStore, account: string, kind: SanctionKind): Rejection | null {
  const sanction = sanctions.find(account, kind);
  if (!sanction) return null;
  const end = sanction.until && `${sanction.until.slice(0, 16).replace('T', ' ')} UTC`;
  return inBothLanguages(PARTICIPLES[kind], {
    en: `A game master has ${PARTICIPLES[kind]} this account${end ? ` until ${end}` : ''}.`,
    de: `Die Spielleitung hat dieses Konto${end ? ` bis ${end}` : ''} ${kind === 'mute' ? 'stummgeschaltet' : 'gesperrt'}.`,
  });
}

/** Kicks, mutes and bans. In a script nobody is connected, so there is no session manager. */
export class Moderation implements ModerationControls {
  readonly #sanctions: SanctionStore;
  readonly #accounts: AccountStore;
  readonly #sessionManager: SessionManager | null;
  /** Sanctions are imposed in turn, or two game masters could ban each other at once. */
  readonly #inTurn = pLimit(1);

  constructor(stores: { accounts: AccountStore; sanctions: SanctionStore }, sessionManager: SessionManager | null) {
    this.#sanctions = stores.sanctions;
    this.#accounts = stores.accounts;
    this.#sessionManager = sessionManager;
  }

  list(): Sanction[] {
    return this.#sanctions.inForce();
  }

  async kick(account: string): Promise<void> {
    await this.#sessionManager?.expel(
      account,
      new Rejection('kicked', 'A game master has removed you from the world.'),
    );
  }

  signOut(account: string): void {
    this.#sessionManager?.dismiss(account, passwordChanged());
  }

  async impose(account: string, kind: SanctionKind, seconds: number | null): Promise<Sanction> {
    const until = seconds === null ? null : new Date(Date.now() + 1000 * seconds).toISOString();
    await this.#inTurn(async () => {
      if (kind === 'ban') await this.#refuseIfLastGameMaster(account);
      await this.#sanctions.impose({ account, kind, until });
    });
    const refusal = refusalFor(this.#sanctions, account, kind);
    if (refusal && kind === 'ban') await this.#sessionManager?.expel(account, refusal);
    else if (refusal) this.#sessionManager?.notify(account, refusal);
    return { account, kind, until };
  }

  async lift(account: string, kind: SanctionKind): Promise<void> {
    if (!this.#sanctions.find(account, kind)) {
      throw new Rejection(`not-${PARTICIPLES[kind]}`, `That account is not ${PARTICIPLES[kind]}.`);
    }
    await this.#sanctions.lift(account, kind);
    if (kind === 'mute')
      this.#sessionManager?.notify(account, { en: 'You may speak again.', de: 'Du darfst wieder sprechen.' });
  }

  async #refuseIfLastGameMaster(account: string): Promise<void> {
    const all = await this.#accounts.findGameMasters().catch(refuseForDatabase);
    const free = all.filter(({ name }) => !this.#sanctions.find(name, 'ban'));
    if (free.length !== 1 || free[0]?.name !== account) return;
    throw new Rejection(
      'last-game-master',
      'That is the only game master who can log in. Make another first, or shut an intruder out with "account password".',
    );
  }
}
