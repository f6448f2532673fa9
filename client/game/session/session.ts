import { batch, signal } from '@preact/signals';
import type { MapView, ServerMessage } from '../../../src/protocol/wire/messages.ts';
import type { Line } from '../messages/line.ts';
import { language } from '../text/language.ts';
import { refusalText } from '../text/refusals.ts';
import { TEXT } from '../text/text.ts';
import { type Realm, realmOf } from '../world/realm.ts';
import { type Frame, World } from '../world/world.ts';
import { Connection, type Notification, type Request } from './connection.ts';

export type Account = Extract<ServerMessage, { type: 'account' }>;
export type NewCharacter = Omit<Extract<Request, { type: 'create' }>, 'type'>;

const TOKEN = 'muster.token';
const RETURNING = 'muster.returning';
/** After these notices the server closes the connection. */
const DISMISSALS = ['password-changed', 'signed-out', 'bad-token'];

/** The way from an open socket into the world, and back in after the connection drops. */
export class Session {
  readonly connection: Connection;
  /** Null until the server has greeted us and any stored login has been tried. */
  readonly realm = signal<Realm | null>(null);
  readonly account = signal<Account | null>(null);
  readonly world = signal<World | null>(null);
  /** Why the last attempt failed, or why the character left the world. */
  readonly problem = signal<string | null>(null);
  /** What the server last said to the player unasked. */
  readonly notice = signal<Line | null>(null);
  /** Held until the first frame on it, so that nobody sees a map without its people. */
  #nextMap: MapView | null = null;
  /** A world from an earlier connection stays on the screen until its successor is ready. */
  #worldIsStale = false;
  /** The tick at which the player entered, by which the server tells who entered last. */
  #since = 0;

  constructor(url: string) {
    this.connection = new Connection(
      url,
      (notification) => this.#receive(notification),
      () => this.#tellLanguage(),
    );
    language.subscribe(() => this.#tellLanguage());
  }

  create(newCharacter: NewCharacter): Promise<boolean> {
    return this.#attempt({ type: 'create', ...newCharacter });
  }

  /** Whether this browser has been logged in before. */
  get isReturning(): boolean {
    return localStorage.getItem(RETURNING) !== null;
  }

  /** Whoever fills in this form with the account and password that they have is let in. */
  async register(account: string, password: string): Promise<boolean> {
    this.problem.value = null;
    const reply = await this.connection.send({ type: 'register', account, password });
    if (reply.ok) return true;
    if (reply.error === 'account-taken' && (await this.connection.send({ type: 'login', account, password })).ok)
      return true;
    this.problem.value = refusalText(reply);
    return false;
  }

  logIn(account: string, password: string): Promise<boolean> {
    return this.#attempt({ type: 'login', account, password });
  }

  enter(character: number): Promise<boolean> {
    return this.#attempt({ type: 'enter', character });
  }

  async changePassword(password: string, replacement: string): Promise<boolean> {
    this.problem.value = null;
    const reply = await this.connection.send({ type: 'password', password, replacement });
    if (!reply.ok)
      this.problem.value = reply.error === 'wrong-password' ? TEXT.entry.wrongCurrentPassword : refusalText(reply);
    return reply.ok;
  }

  /** This browser forgets the login even if the server cannot be told. */
  async signOut(): Promise<void> {
    localStorage.removeItem(TOKEN);
    this.account.value = null;
    this.problem.value = null;
    const { ok } = await this.connection.send({ type: 'logout' });
    if (!ok) this.connection.redial();
  }

  #tellLanguage(): void {
    void this.connection.send({ type: 'language', language: language.peek() });
  }

  async #attempt(request: Request): Promise<boolean> {
    this.problem.value = null;
    const reply = await this.connection.send(request);
    if (!reply.ok) this.problem.value = refusalText(reply);
    return reply.ok;
  }

  #receive(notification: Notification): void {
    switch (notification.type) {
      case 'welcome':
        void this.#resume(realmOf(notification));
        break;
      case 'account':
        localStorage.setItem(TOKEN, notification.token);
        localStorage.setItem(RETURNING, 'yes');
        if (!this.account.value) this.problem.value = null;
        this.account.value = notification;
        break;
      case 'map':
        this.#nextMap = notification.map;
        break;
      case 'frame':
        this.#show(notification);
        break;
      case 'reply': {
        if (!notification.ok && DISMISSALS.includes(notification.error)) this.#forgetAccount();
        const text = notification.ok ? notification.text : refusalText(notification);
        if (text && this.world.value)
          this.notice.value = { tone: notification.ok ? 'system' : 'danger', text, banner: true };
        else if (!notification.ok) this.problem.value = refusalText(notification);
        break;
      }
      case 'left':
        if (notification.reason === 'shutdown' || !this.account.value) break;
        this.world.value = null;
        this.notice.value = null;
        if (notification.reason !== 'asked') this.problem.value = TEXT.connection[notification.reason];
        break;
    }
  }

  /** The stored token stays: if the password was changed in another tab, it is the new one. */
  #forgetAccount(): void {
    this.account.value = null;
    this.world.value = null;
    this.notice.value = null;
  }

  async #resume(realm: Realm): Promise<void> {
    this.#worldIsStale = true;
    this.#tellLanguage();

    const token = this.account.value?.token ?? localStorage.getItem(TOKEN);
    const reply = token === null ? null : await this.connection.send({ type: 'resume', token });
    if (!this.connection.open.value) return;
    if (reply?.ok === false) {
      // A notice before the connection ended has said it better.
      this.problem.value ??= refusalText(reply);
      if (reply.error === 'bad-token' && localStorage.getItem(TOKEN) === token) localStorage.removeItem(TOKEN);
    }
    const resumed = reply?.ok ?? false;
    if (!resumed) this.account.value = null;
    this.realm.value = realm;

    const character = this.world.value?.me.value.id;
    if (character === undefined) return;
    const entered = resumed && (await this.#attempt({ type: 'enter', character, since: this.#since }));
    if (!entered && this.connection.open.value) this.world.value = null;
  }

  #show(frame: Frame): void {
    const map = this.#nextMap;
    const world = this.#worldIsStale ? null : this.world.value;
    if (world) {
      batch(() => world.apply(frame, map));
    } else if (map && this.realm.value) {
      // A realm that was restored may be at an earlier tick.
      this.#since = this.world.value ? Math.min(this.#since, frame.tick) : frame.tick;
      this.world.value = new World(this.realm.value, map, frame);
      this.#worldIsStale = false;
    }
    this.#nextMap = null;
  }
}
