import { refuseForDatabase } from '../../play/database-failure.ts';
import type { Login } from '../../play/host.ts';
import { Rejection } from '../../protocol/typed/words.ts';
import { type Accounts, digestOf, newSecret } from './accounts.ts';

/** The one-time way to the first game master's account. Only a digest of its secret is kept, and only in memory. */
export class SetupLink {
  readonly #accounts: Accounts;
  #digest: string | null = null;

  constructor(accounts: Accounts) {
    this.#accounts = accounts;
  }

  /** The secret, or null if the realm has a game master. */
  async issue(): Promise<string | null> {
    if (await this.#accounts.hasGameMaster()) return null;
    const secret = newSecret();
    this.#digest = digestOf(secret);
    return secret;
  }

  async redeem(secret: string, name: string, password: string): Promise<Login> {
    const spent = new Rejection('bad-link', 'This link has been used, or is from an earlier start.');
    const digest = digestOf(secret);
    if (digest !== this.#digest) throw spent;
    // Before anything is awaited, so that of two at once only one gets in.
    this.#digest = null;
    try {
      const isNeeded = !(await this.#accounts.hasGameMaster().catch(refuseForDatabase));
      if (isNeeded) return await this.#accounts.createAndLogIn(name, password, true);
    } catch (error) {
      this.#digest = digest;
      throw error;
    }
    throw spent;
  }
}
