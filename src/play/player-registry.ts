import { HOUR_MS } from '../kernel/time.ts';
import type { Announcement } from '../protocol/events.ts';
import type { Input } from '../protocol/inputs.ts';
import type { Result } from '../protocol/refusals.ts';
import { Rejection } from '../protocol/typed/words.ts';
import type { Resident, TickOutput } from '../sim/engine/api.ts';
import { ChatHistory } from './chat-history.ts';
import type { Log, RealmPort } from './host.ts';
import { type Departure, type Player, PlayerView } from './player-view.ts';
import { SmallTalkFilter } from './small-talk.ts';
import { ViewScheduler } from './view-scheduler.ts';

type Place = [character: number, PlayerView];

/** Who plays which character. A character has one player at most, and is in the world while it has one, or has a fight to finish. */
export class PlayerRegistry {
  readonly #realm: RealmPort;
  readonly #log: Log;
  readonly #scheduler: ViewScheduler;
  readonly #seats = new Map<number, PlayerView>();
  /** These outlive seats, so that coming back does not start the minute afresh. */
  readonly #filters = new Map<number, SmallTalkFilter>();
  /** So do these, for an hour, so that whoever has fled a tormentor can come back and report them. */
  readonly #histories = new Map<number, ChatHistory>();
  /** For those that have no seat, the earliest first. */
  readonly #leftAt = new Map<number, number>();
  /** The tick at which each character's latest player chose it. */
  readonly #enteredAt = new Map<number, number>();
  /** The login or logout in hand for each character. The next one waits for it. */
  readonly #changes = new Map<number, Promise<unknown>>();

  constructor(realm: RealmPort, log: Log, scheduler = new ViewScheduler()) {
    this.#scheduler = scheduler;
    this.#realm = realm;
    this.#log = log;
  }

  get size(): number {
    return this.#seats.size;
  }

  historyOf(id: number): ChatHistory {
    const history = this.#histories.get(id) ?? new ChatHistory(this.#realm.engine);
    this.#histories.set(id, history);
    return history;
  }

  /** Takes the character over from whoever plays it now. A player who has had it `since` a tick gives way to a later one. */
  enter(player: Player, character: Resident, since = Number.POSITIVE_INFINITY): Promise<void> {
    const { id } = character;
    return this.#inTurn(id, async () => {
      if (since < (this.#enteredAt.get(id) ?? 0))
        throw new Rejection('replaced', 'Your character was taken over by another window or device.');
      this.#vacate(id, 'replaced');
      await this.#ensure({ type: 'login', who: id }, 'online');
      this.#enteredAt.set(id, Math.min(since, this.#realm.engine.tick));
      this.#seats.set(
        id,
        new PlayerView(this.#realm.engine, character, player, this.#filterOf(id), this.historyOf(id)),
      );
      this.#leftAt.delete(id);
      player.seated(id);
    });
  }

  /** Resolves to whether the character stays to finish a fight. */
  leave(player: Player, id: number, reason: Departure, afterFight = true): Promise<boolean> {
    return this.#inTurn(id, async () => {
      if (this.#seats.get(id)?.player !== player) return false;
      this.#vacate(id, reason);
      return (await this.#ensure({ type: 'logout', who: id, afterFight }, 'offline')).stays === true;
    });
  }

  /** Those who have just acted are waiting to see what came of it, so they go first, and never wait their turn. */
  show({ announcements, actors }: TickOutput): void {
    this.#forgetThoseLongGone();
    if (this.#seats.size === 0) return;
    const audible = announcements.filter(({ audience }) => audience.kind !== 'nobody');
    const hasActed = new Set(actors);
    const { tick } = this.#realm.engine;
    const turns = this.#scheduler.turnsFor(this.#seats.size);
    const [first, due, waiting]: [Place[], Place[], Place[]] = [[], [], []];
    for (const place of this.#seats) {
      const [id] = place;
      if (hasActed.has(id)) first.push(place);
      else ((tick + id) % turns === 0 ? due : waiting).push(place);
    }
    const started = performance.now();
    this.#showTo(first, audible);
    this.#showTo(due, audible);
    this.#scheduler.note(performance.now() - started, first.length + due.length);
    if (waiting.length === 0) return;
    const glances = this.#realm.engine.glances(waiting.map(([id]) => id));
    for (const [id, seat] of waiting) seat.skip(audible, glances.get(id));
  }

  #showTo(seats: readonly Place[], audible: readonly Announcement[]): void {
    if (seats.length === 0) return;
    const playerFrames = this.#realm.engine.playerFrames(seats.map(([id]) => id));
    for (const [id, seat] of seats) {
      try {
        if (!seat.show(audible, playerFrames.get(id))) this.#vacate(id, 'logged-out');
      } catch (error) {
        this.#report(error, id);
        this.leave(seat.player, id, 'logged-out').catch((failure: unknown) => this.#report(failure, id));
      }
    }
  }

  #report(error: unknown, character: number): void {
    this.#log.error({ err: error, character }, 'A player could not be shown the world.');
  }

  #vacate(id: number, reason: Departure): void {
    const seat = this.#seats.get(id);
    this.#seats.delete(id);
    if (seat) this.#leftAt.set(id, performance.now());
    seat?.player.unseated(reason);
  }

  #forgetThoseLongGone(): void {
    for (const [id, leftAt] of this.#leftAt) {
      if (performance.now() - leftAt < HOUR_MS) return;
      this.#leftAt.delete(id);
      this.#histories.delete(id);
    }
  }

  async #ensure(input: Input, already: 'online' | 'offline'): Promise<Result> {
    try {
      return await this.#realm.demand(input);
    } catch (error) {
      if (!(error instanceof Rejection && error.code === already)) throw error;
      return {};
    }
  }

  #filterOf(id: number): SmallTalkFilter {
    const { smallTalkPerMinute, repeatAfterSeconds } = this.#realm.engine.settings.bots;
    const filter = this.#filters.get(id) ?? new SmallTalkFilter(smallTalkPerMinute, repeatAfterSeconds);
    this.#filters.set(id, filter);
    return filter;
  }

  async #inTurn<T>(id: number, change: () => Promise<T>): Promise<T> {
    const turn = (this.#changes.get(id) ?? Promise.resolve()).then(change, change);
    this.#changes.set(id, turn);
    try {
      return await turn;
    } finally {
      if (this.#changes.get(id) === turn) this.#changes.delete(id);
    }
  }
}
