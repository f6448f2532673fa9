import type { ModerationControls } from '../console/host.ts';
import { type Lobby, passwordChanged } from '../play/lobby.ts';
import type { Sanction, SanctionKind } from '../protocol/observatory.ts';
import { Rejection } from '../protocol/words.ts';
import type { SanctionStore } from '../storage/sanction-store.ts';

const PARTICIPLES = { mute: 'muted', ban: 'banned' } as const;

/** What the account's player is told, or null if no such sanction is in force. */
export function objectionTo(sanctions: SanctionStore, account: string, kind: SanctionKind): Rejection | null {
  const sanction = sanctions.find(account, kind);
  if (!sanction) return null;
  const term = sanction.until === null ? '' : ` until ${sanction.until.slice(0, 16).replace('T', ' ')} UTC`;
  return new Rejection(PARTICIPLES[kind], `A game master has ${PARTICIPLES[kind]} this account${term}.`);
}

/** Kicks, mutes and bans. In a script nobody is connected, so there is no lobby. */
export class Moderation implements ModerationControls {
  readonly #sanctions: SanctionStore;
  readonly #lobby: Lobby | null;

  constructor(sanctions: SanctionStore, lobby: Lobby | null) {
    this.#sanctions = sanctions;
    this.#lobby = lobby;
  }

  list(): Sanction[] {
    return this.#sanctions.inForce();
  }

  async kick(account: string): Promise<void> {
    await this.#lobby?.expel(account, new Rejection('kicked', 'A game master has removed you from the world.'));
  }

  signOut(account: string): void {
    this.#lobby?.dismiss(account, passwordChanged());
  }

  async impose(account: string, kind: SanctionKind, seconds: number | null): Promise<Sanction> {
    const until = seconds === null ? null : new Date(Date.now() + 1000 * seconds).toISOString();
    await this.#sanctions.impose({ account, kind, until });
    const objection = objectionTo(this.#sanctions, account, kind);
    if (objection && kind === 'ban') await this.#lobby?.expel(account, objection);
    else if (objection) this.#lobby?.notify(account, objection);
    return { account, kind, until };
  }

  async lift(account: string, kind: SanctionKind): Promise<void> {
    if (!this.#sanctions.find(account, kind)) {
      throw new Rejection(`not-${PARTICIPLES[kind]}`, `That account is not ${PARTICIPLES[kind]}.`);
    }
    await this.#sanctions.lift(account, kind);
    if (kind === 'mute') this.#lobby?.notify(account, 'You may speak again.');
  }
}
