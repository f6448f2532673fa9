import type { Content } from '../../content/content.ts';
import type { MuNumbers } from '../../content/schema/mu.ts';
import { remember } from '../../kernel/bounded.ts';
import { ticks } from '../../kernel/time.ts';
import { runTyped, sendCommand } from '../../play/chat/chat-box.ts';
import type { EngineReader, PlayHost } from '../../play/host.ts';
import type { ActivePlayer } from '../../play/sessions/active-player.ts';
import type { TickView } from '../../play/views/player-view.ts';
import type { Command } from '../../protocol/commands.ts';
import type { GameEvent } from '../../protocol/events.ts';
import { Rejection } from '../../protocol/typed/words.ts';
import type { CharacterView, EntityView, View } from '../../protocol/views.ts';
import type { Container } from '../items/container.ts';
import { ItemSlots } from '../items/item-slots.ts';
import { cutName } from '../mapping/names.ts';
import { sendNotice } from '../mapping/notices.ts';
import { mapNumberOf } from '../mapping/numbers.ts';
import { ObjectIds, OWN_ID } from '../mapping/object-ids.ts';
import { type MuConnection, on, type PacketHandler, type Send } from '../server/connection.ts';
import type { Dialect } from '../wire/dialect.ts';
import { C2S, S2C } from '../wire/packets.ts';
import { directionOf } from '../wire/steps.ts';
import { translatorsOf } from './translators.ts';
import type { Attempt, Translator, WorldContext } from './world-context.ts';

/** A client repeats a request for as long as a button is held. */
const SAME_REFUSAL_AFTER = ticks(3);
const MOST_UNHEARD = 200;

/** Runs the translators for one character, from entering the world to leaving it. */
export class WorldSession implements WorldContext {
  readonly activePlayer: ActivePlayer;
  readonly engine: EngineReader;
  readonly content: Content;
  readonly numbers: MuNumbers;
  readonly dialect: Dialect;
  readonly objects = new ObjectIds();
  readonly itemSlots: ItemSlots;
  readonly handlers: PacketHandler[];
  view: View;
  container: Container | null = null;
  readonly #connection: MuConnection;
  readonly #host: PlayHost;
  readonly #translators: Translator[];
  #shown: View | null = null;
  #loading = false;
  #fresh = true;
  /** Events wait here while the client loads a map. */
  #unheard: GameEvent[] = [];
  #refusal = { code: '', tick: 0 };

  constructor(
    connection: MuConnection,
    host: PlayHost,
    numbers: MuNumbers,
    activePlayer: ActivePlayer,
    { view }: TickView,
  ) {
    this.#connection = connection;
    this.#host = host;
    this.activePlayer = activePlayer;
    this.engine = host.realm.engine;
    this.content = this.engine.content;
    this.numbers = numbers;
    this.dialect = connection.dialect;
    this.view = view;
    this.itemSlots = new ItemSlots(this.content, numbers, this.dialect);
    this.objects.pin(activePlayer.character, OWN_ID);
    this.#translators = translatorsOf(this);
    const loaded = on(C2S.ClientReadyAfterMapChange, () => {
      this.#loading = false;
    });
    this.handlers = [loaded, ...this.#translators.flatMap(({ handlers }) => handlers)];
  }

  get self(): CharacterView {
    const self = this.view.entities.find(({ id }) => id === this.activePlayer.character);
    if (self?.kind !== 'character') throw new Error('A view lacks its own character.');
    return self;
  }

  readonly send: Send = (layout, values) =>
    this.#connection.send((this.engine.settings.mu.siegeLayout === 'openmu' && layout.packed) || layout, values);

  show({ view, cues, events }: TickView): void {
    const hasLeftZone = view.zone !== this.view.zone;
    this.view = view;
    if (hasLeftZone) this.relocate();
    for (const event of events) remember(this.#unheard, event, MOST_UNHEARD);
    if (this.#loading) return;
    const scene = { view, cues, events: this.#unheard, fresh: this.#fresh };
    this.#unheard = [];
    this.#fresh = false;
    for (const translator of this.#translators) translator.show?.(scene, this.#shown);
    this.#shown = view;
  }

  entity(object: number): EntityView | undefined {
    const wanted = this.objects.entity(object);
    return this.view.entities.find(({ id }) => id === wanted);
  }

  notice(text: string): void {
    sendNotice(this.send, text);
  }

  attempt(command: Command): Promise<Attempt> {
    return this.#send(command).catch((error: unknown) => this.#refused(error, true));
  }

  attemptQuietly(command: Command): Promise<Attempt> {
    return this.#send(command).catch((error: unknown) => this.#refused(error, false));
  }

  async type(text: string): Promise<void> {
    try {
      this.notice((await runTyped(this.#host, this.activePlayer, text, cutName)) ?? '');
    } catch (error) {
      if (error instanceof Rejection) this.notice(error.message);
      else this.#connection.fail(error);
    }
  }

  relocate(): void {
    const { x: positionX, y: positionY, facing } = this.self;
    const mapNumber = mapNumberOf(this.numbers, this.view.map);
    this.send(S2C.MapChanged, { mapNumber, positionX, positionY, rotation: directionOf(facing) });
    this.#loading = true;
    this.forgetScene();
  }

  forgetScene(): void {
    this.#fresh = true;
  }

  async #send(command: Command): Promise<Attempt> {
    return { ok: true, result: await sendCommand(this.#host, this.activePlayer, command) };
  }

  #refused(error: unknown, aloud: boolean): Attempt {
    if (!(error instanceof Rejection)) {
      this.#connection.fail(error);
      return { ok: false, error: 'server-error' };
    }
    const { tick } = this.engine;
    if (aloud && (error.code !== this.#refusal.code || tick - this.#refusal.tick >= SAME_REFUSAL_AFTER)) {
      this.#refusal = { code: error.code, tick };
      this.notice(error.message);
    }
    return { ok: false, error: error.code };
  }
}
