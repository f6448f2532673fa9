import { HOUR_MS } from '../../kernel/time.ts';
import type { Announcement } from '../../protocol/events.ts';
import type { Input } from '../../protocol/inputs.ts';
import type { Result } from '../../protocol/refusals.ts';
import { Rejection } from '../../protocol/typed/words.ts';
import type { Resident, TickOutput } from '../../sim/engine/api.ts';
import { ChatHistory } from '../chat/chat-history.ts';
import type { Log, RealmPort } from '../host.ts';
import { type Departure, type Player, PlayerView } from '../views/player-view.ts';
import { SmallTalkFilter } from '../views/small-talk.ts';
import { ViewScheduler } from '../views/view-scheduler.ts';

type Viewing = [character: number, PlayerView];

/**
 * Who plays which character. A character has one player at most, and is in the world while it has one, or has a fight
 * to finish.
 */
export class PlayerRegistry {
  readonly #realm: RealmPort;
  readonly #log: Log;
  readonly #scheduler: ViewScheduler;
  readonly #views = new Map<number, PlayerView>();
  /** Kept after a player leaves, so that coming back does not reset the limit on small talk. */
  readonly #filters = new Map<number, SmallTalkFilter>();
  /** Kept for an hour after a player leaves, so that someone who fled harassment can come back and report it. */
  readonly #histories = new Map<number, ChatHistory>();
  /** When each character that has no player lost it, the earliest first. */
  readonly #leftAt = new Map<number, number>();
  /** The tick at which each character's latest player chose it. */
  readonly #enteredAt = new Map<number, number>();
  /** The pending login or logout of each character. The next one waits for it. */
  readonly #changes = new Map<number, Promise<unknown>>();

  constructor(realm: RealmPort, log: Log, scheduler = new ViewScheduler()) {
    this.#scheduler = scheduler;
    this.#realm = realm;
    this.#log = log;
  }

  get size(): number {
    return this.#views.size;
  }

  historyOf(id: number): ChatHistory {
    const history = this.#histories.get(id) ?? new ChatHistory(this.#realm.engine);
    this.#histories.set(id, history);
    return history;
  }

  /**
   * Takes the character over from whoever plays it now. A reconnecting player gives `since`, the tick at which it first
   * entered, and is refused if someone else has entered after that.
   */
  enter(player: Player, character: Resident, since = Number.POSITIVE_INFINITY): Promise<void> {
    const { id } = character;
    return this.#inTurn(id, async () => {
      if (since < (this.#enteredAt.get(id) ?? 0))
        throw new Rejection('replaced', 'Your character was taken over by another window or device.');
      this.#removeView(id, 'replaced');
      await this.#ensure({ type: 'login', who: id }, 'online');
      this.#enteredAt.set(id, Math.min(since, this.#realm.engine.tick));
      this.#views.set(
        id,
        new PlayerView(this.#realm.engine, character, player, this.#filterOf(id), this.historyOf(id)),
      );
      this.#leftAt.delete(id);
      player.onEntered(id);
    });
  }

  /** Resolves to whether the character stays to finish a fight. */
  leave(player: Player, id: number, reason: Departure, afterFight = true): Promise<boolean> {
    return this.#inTurn(id, async () => {
      if (this.#views.get(id)?.player !== player) return false;
      this.#removeView(id, reason);
      return (await this.#ensure({ type: 'logout', who: id, afterFight }, 'offline')).stays === true;
    });
  }

  /**
   * Shows the tick to the players. Those who have just acted are waiting for the result, so they go first and are never
   * skipped.
   */
  show({ announcements, actors }: TickOutput): void {
    this.#forgetThoseLongGone();
    if (this.#views.size === 0) return;
    const audible = announcements.filter(({ audience }) => audience.kind !== 'nobody');
    const hasActed = new Set(actors);
    const { tick } = this.#realm.engine;
    const turns = this.#scheduler.turnsFor(this.#views.size);
    const [first, due, waiting]: [Viewing[], Viewing[], Viewing[]] = [[], [], []];
    for (const viewing of this.#views) {
      const [id] = viewing;
      if (hasActed.has(id)) first.push(viewing);
      else ((tick + id) % turns === 0 ? due : waiting).push(viewing);
    }
    const started = performance.now();
    this.#showTo(first, audible);
    this.#showTo(due, audible);
    this.#scheduler.note(performance.now() - started, first.length + due.length);
    if (waiting.length === 0) return;
    const glances = this.#realm.engine.glances(waiting.map(([id]) => id));
    for (const [id, view] of waiting) view.skip(audible, glances.get(id));
  }

  #showTo(views: readonly Viewing[], audible: readonly Announcement[]): void {
    if (views.length === 0) return;
    const playerFrames = this.#realm.engine.playerFrames(views.map(([id]) => id));
    for (const [id, view] of views) {
      try {
        if (!view.show(audible, playerFrames.get(id))) this.#removeView(id, 'logged-out');
      } catch (error) {
        this.#report(error, id);
        this.leave(view.player, id, 'logged-out').catch((failure: unknown) => this.#report(failure, id));
      }
    }
  }

  #report(error: unknown, character: number): void {
    this.#log.error({ err: error, character }, 'A player could not be shown the world.');
  }

  #removeView(id: number, reason: Departure): void {
    const view = this.#views.get(id);
    this.#views.delete(id);
    if (view) this.#leftAt.set(id, performance.now());
    view?.player.onLeft(reason);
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
