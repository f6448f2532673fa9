import { batch, signal } from '@preact/signals';
import { LANGUAGES, type Language } from '../../../src/content/schema/common.ts';
import type { MapView, ServerMessage } from '../../../src/protocol/wire.ts';
import { TEXT } from '../text.ts';
import { type Realm, realmOf } from '../world/realm.ts';
import { type Frame, World } from '../world/world.ts';
import { Connection, type News, type Request } from './connection.ts';

export type Account = Extract<ServerMessage, { type: 'account' }>;
export type Newcomer = Omit<Extract<Request, { type: 'create' }>, 'type'>;

const TOKEN = 'muster.token';
const LANGUAGE = 'muster.language';

/** The way from an open socket into the world, and back in after the connection drops. */
export class Session {
  readonly connection: Connection;
  /** Null until the server has greeted us and any stored login has been tried. */
  readonly realm = signal<Realm | null>(null);
  readonly account = signal<Account | null>(null);
  readonly world = signal<World | null>(null);
  readonly language = signal<Language>('en');
  /** Why the last attempt failed, or why the character left the world. */
  readonly problem = signal<string | null>(null);
  /** Held until the first frame on it, so that nobody sees a map without its people. */
  #nextMap: MapView | null = null;
  /** A world from an earlier connection stays on the screen until its successor is ready. */
  #worldIsStale = false;

  constructor(url: string) {
    this.connection = new Connection(url, (news) => this.#hear(news));
  }

  create(newcomer: Newcomer): Promise<boolean> {
    return this.#attempt({ type: 'create', ...newcomer });
  }

  register(account: string, password: string): Promise<boolean> {
    return this.#attempt({ type: 'register', account, password });
  }

  logIn(account: string, password: string): Promise<boolean> {
    return this.#attempt({ type: 'login', account, password });
  }

  enter(character: number): Promise<boolean> {
    return this.#attempt({ type: 'enter', character });
  }

  signOut(): void {
    localStorage.removeItem(TOKEN);
    this.account.value = null;
    this.problem.value = null;
    this.connection.redial();
  }

  chooseLanguage(language: Language): void {
    localStorage.setItem(LANGUAGE, language);
    this.language.value = language;
    void this.connection.send({ type: 'language', language });
  }

  async #attempt(request: Request): Promise<boolean> {
    this.problem.value = null;
    const reply = await this.connection.send(request);
    if (!reply.ok) this.problem.value = reply.message;
    return reply.ok;
  }

  #hear(news: News): void {
    switch (news.type) {
      case 'welcome':
        void this.#resume(realmOf(news), news.language);
        break;
      case 'account':
        localStorage.setItem(TOKEN, news.token);
        this.account.value = news;
        break;
      case 'map':
        this.#nextMap = news.map;
        break;
      case 'frame':
        this.#show(news);
        break;
      case 'left':
        if (news.reason === 'shutdown') break;
        this.world.value = null;
        if (news.reason !== 'asked') this.problem.value = TEXT.connection[news.reason];
        break;
    }
  }

  async #resume(realm: Realm, realmLanguage: Language): Promise<void> {
    this.#worldIsStale = true;
    const chosen = LANGUAGES.find((language) => language === localStorage.getItem(LANGUAGE));
    if (chosen) this.chooseLanguage(chosen);
    else this.language.value = realmLanguage;

    const token = this.account.value?.token ?? localStorage.getItem(TOKEN);
    const resumed = token !== null && (await this.connection.send({ type: 'resume', token })).ok;
    if (!this.connection.open.value) return;
    if (!resumed) this.account.value = null;
    this.realm.value = realm;

    const character = this.world.value?.me.value.id;
    if (character === undefined) return;
    const entered = resumed && (await this.enter(character));
    if (!entered && this.connection.open.value) this.world.value = null;
  }

  #show(frame: Frame): void {
    const map = this.#nextMap;
    const world = this.#worldIsStale ? null : this.world.value;
    if (world) {
      batch(() => world.apply(frame, map));
    } else if (map && this.realm.value) {
      this.world.value = new World(this.realm.value, map, frame);
      this.#worldIsStale = false;
    }
    this.#nextMap = null;
  }
}
