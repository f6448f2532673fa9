import { MAX_LEVEL } from '../../content/schema/common.ts';
import type { CharacterSheet } from '../../protocol/inputs.ts';
import { Rejection } from '../../protocol/typed/words.ts';
import type { Resident } from '../../sim/engine/api.ts';
import type { Credentials, Identity } from '../host.ts';
import type { Departure, Player } from '../views/player-view.ts';
import type { ActivePlayer } from './active-player.ts';
import type { SessionManager } from './session-manager.ts';

export const CHARACTERS_PER_ACCOUNT = 10;

const NOVICE = { level: 1, zen: 0 };
/** Enough for a flying mount and supplies. */
const VETERAN = { level: MAX_LEVEL, zen: 20_000 };

export interface Viewer extends Omit<Player, 'onEntered'> {
  notify(notice: Rejection): void;
}

export interface CharacterOptions extends Pick<CharacterSheet, 'name' | 'faction' | 'class' | 'profession' | 'place'> {
  veteran: boolean;
}

function staysInFight(): Rejection {
  return new Rejection(
    'stays-in-fight',
    'Your character stays in the world until its fight is over, for 30 seconds at most.',
  );
}

/** One connection's account and character, whatever protocol it speaks. Each method throws a `Rejection` to refuse. */
export class PlayerSession<Who extends Identity> {
  readonly address: string;
  readonly #sessionManager: SessionManager;
  readonly #viewer: Viewer;
  readonly #player: Player;
  #identity: Who | null = null;
  #character: number | null = null;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(sessionManager: SessionManager, address: string, viewer: Viewer) {
    this.#sessionManager = sessionManager;
    this.#viewer = viewer;
    this.address = address;
    this.#player = {
      get language() {
        return viewer.language;
      },
      show: (tickView) => viewer.show(tickView),
      onEntered: (character) => {
        this.#character = character;
      },
      onLeft: (reason) => {
        this.#character = null;
        viewer.onLeft(reason);
      },
    };
  }

  get identity(): Who | null {
    return this.#identity;
  }

  get isPlaying(): boolean {
    return this.#character !== null;
  }

  /** Changes take effect in the order in which they were asked for, though some take a while. */
  inTurn(change: () => Promise<void>): Promise<void> {
    const done = this.#turn.then(change);
    this.#turn = done.catch(() => undefined);
    return done;
  }

  /** Runs after the pending changes, without delaying later ones. */
  afterTurn<T>(work: () => Promise<T>): Promise<T> {
    return this.#turn.then(work);
  }

  /** Uses up one of the address's password attempts. */
  credentialsFor(account: string, password: string): Credentials {
    this.#sessionManager.spendPasswordTry(this.address);
    return { account, password, address: this.address };
  }

  /** With null, logs the account out. */
  async logIn(identity: Who | null): Promise<void> {
    // Before anything is awaited, so that a change of password finds this connection under its new account.
    this.#identity = identity;
    await this.leave('asked');
  }

  /** Puts another proof in place of this one, or with null none. The character stays where it is. */
  replaceIdentity(identity: Who | null): void {
    this.#identity = identity;
  }

  characters(): Resident[] {
    const account = this.#identity?.account;
    return account === undefined ? [] : this.#sessionManager.host.realm.engine.charactersOf(account);
  }

  async create({ veteran, ...options }: CharacterOptions): Promise<number> {
    const { account } = this.requireIdentity();
    const { realm, accounts } = this.#sessionManager.host;
    // Others would read the name.
    accounts.refuseIfUnder(account, 'mute');
    if (this.characters().length >= CHARACTERS_PER_ACCOUNT) {
      throw new Rejection('too-many-characters', `An account has room for ${CHARACTERS_PER_ACCOUNT} characters.`);
    }
    if (veteran && !realm.engine.settings.veterans) {
      throw new Rejection('no-veterans', 'In this realm every character starts at level 1.');
    }
    const sheet = { account, starterKit: true, ...options, ...(veteran ? VETERAN : NOVICE) };
    return Number((await realm.demand({ type: 'create', sheet, bot: null, byPlayer: true })).id);
  }

  async enter(id: number, since?: number): Promise<void> {
    this.requireIdentity();
    const character = this.characters().find((candidate) => candidate.id === id);
    if (!character) throw new Rejection('unknown-character', 'Your account has no such character.');
    await this.leave('asked');
    await this.#sessionManager.playerRegistry.enter(this.#player, character, since);
  }

  async leave(reason: Departure, afterFight = reason !== 'shutdown'): Promise<void> {
    if (this.#character === null) return;
    const stays = await this.#sessionManager.playerRegistry.leave(this.#player, this.#character, reason, afterFight);
    if (stays && reason === 'asked') this.#viewer.notify(staysInFight());
  }

  /** Leaves the world on the operator's order, even in a fight. */
  expel(): Promise<void> {
    return this.inTurn(() => this.leave('logged-out', false));
  }

  /** Leaves the world, after the pending changes. */
  end(reason: Departure): Promise<void> {
    return this.inTurn(() => this.leave(reason));
  }

  activePlayer(): ActivePlayer {
    const character = this.#character;
    if (character === null) throw new Rejection('not-playing', 'Enter the world first.');
    const { account, gameMaster } = this.requireIdentity();
    const history = this.#sessionManager.playerRegistry.historyOf(character);
    return { character, address: this.address, language: this.#player.language, history, account, gameMaster };
  }

  requireIdentity(): Who {
    if (!this.#identity) throw new Rejection('not-logged-in', 'Log in first.');
    this.#sessionManager.host.accounts.refuseIfUnder(this.#identity.account, 'ban');
    return this.#identity;
  }
}
