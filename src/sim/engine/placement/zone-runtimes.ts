import { removeFrom } from '../../../kernel/sorted.ts';
import type { ZoneSpec } from '../../zone/opening.ts';
import type { ZoneMail } from '../mail.ts';
import type { RuntimeState, ZoneOutput } from '../zone-runtime.ts';
import { balance, smoothed } from './balance.ts';
import type { ByZone, Host, LocalHost, Moment, Pending } from './host.ts';
import type { Query, QueryArgument, QueryResult } from './queries.ts';

/** So that no tick is much later for it. */
const MOST_MOVES_AT_ONCE = 6;

/** What those outside the engine may do about where zones run. None of it changes what happens in them. */
export type Placement = Pick<ZoneRuntimes, 'enlist' | 'dismiss' | 'gatherHome' | 'move' | 'hostOf' | 'hosts' | 'ids'>;

export interface ZoneWatcher {
  /** Before the zones read it. */
  onMail(tick: number, inboxes: ReadonlyMap<string, ZoneMail[]>): void;
  onClose(zone: string): void;
}

/** Every running zone, wherever it runs. All but `begin` are for between ticks, or before the zone runtimes' part of one. */
export class ZoneRuntimes {
  readonly home: LocalHost;
  readonly watchers = new Set<ZoneWatcher>();
  readonly #moment: Moment;
  readonly #hosts: Host[];
  /** In the order in which their output is collected. */
  readonly #hostOf = new Map<string, Host>();
  /** What this thread has done while the other hosts were at work, since the loads were last compared. */
  #ownMs = 0;
  #ownLoad: number | undefined;
  #loads = new Map<string, number>();
  #opened = 0;

  constructor(home: LocalHost, moment: Moment) {
    this.home = home;
    this.#hosts = [home];
    this.#moment = moment;
  }

  get hosts(): readonly Host[] {
    return this.#hosts;
  }

  get ids(): string[] {
    return [...this.#hostOf.keys()];
  }

  hostOf(zone: string): Host | undefined {
    return this.#hostOf.get(zone);
  }

  /** Hosts take turns at new zones, whose load is not known yet. */
  open(spec: ZoneSpec): void {
    const host = this.#hosts[this.#opened++ % this.#hosts.length] ?? this.home;
    host.open(spec);
    this.#hostOf.set(spec.id, host);
  }

  adopt(state: RuntimeState): void {
    this.home.adopt(state, this.#now());
    this.#hostOf.set(state.zone.id, this.home);
  }

  close(zone: string): RuntimeState | undefined {
    const state = this.#hostOf.get(zone)?.release(zone);
    this.#hostOf.delete(zone);
    for (const watcher of this.watchers) watcher.onClose(zone);
    return state;
  }

  /** It is given zones when the loads are next compared. */
  enlist(host: Host): void {
    this.#hosts.push(host);
  }

  /** Fetches its zones home first. */
  dismiss(host: Host): void {
    for (const [zone, holder] of this.#hostOf) if (holder === host) this.move(zone, this.home);
    removeFrom(this.#hosts, host);
  }

  gatherHome(): void {
    for (const host of this.#hosts.slice(1)) this.dismiss(host);
  }

  move(zone: string, to: Host): void {
    const from = this.#hostOf.get(zone);
    if (!from || from === to) return;
    to.adopt(from.release(zone), this.#now());
    this.#hostOf.set(zone, to);
  }

  rebalance(): void {
    if (this.#hosts.length === 1) return;
    const latest = [...this.askAll('load', null)];
    const loads = latest.map(([zone, spentMs]) => [zone, smoothed(this.#loads.get(zone), spentMs)] as const);
    const own = smoothed(this.#ownLoad, this.#ownMs);
    this.#loads = new Map(loads);
    this.#ownLoad = own;
    this.#ownMs = 0;
    const burdens = this.#hosts.map((bearer) => ({
      bearer,
      own: bearer === this.home ? own : 0,
      zones: new Map(loads.filter(([zone]) => this.#hostOf.get(zone) === bearer)),
    }));
    for (const { zone, to } of balance(burdens, MOST_MOVES_AT_ONCE)) this.move(zone, to);
  }

  /** Sets the other hosts to work. This thread's own zone runtimes are stepped when the outputs are asked for. */
  begin(tick: number, inboxes: ReadonlyMap<string, ZoneMail[]>, scramble: boolean): Pending<Map<string, ZoneOutput>> {
    for (const watcher of this.watchers) watcher.onMail(tick, inboxes);
    const pending = this.#hosts.map((host) => host.step({ tick, inboxes: this.#shareOf(host, inboxes), scramble }));
    const begun = performance.now();
    return () => {
      this.#ownMs += performance.now() - begun;
      return this.#inOrder(pending);
    };
  }

  /** Undefined if the zone does not run. An answer from this thread may share the live state. */
  ask<Q extends Query>(zone: string, query: Q, argument: QueryArgument<Q>): QueryResult<Q> | undefined {
    return this.#hostOf.get(zone)?.ask(query, [[zone, argument]])()[0]?.[1];
  }

  askEach<Q extends Query>(
    query: Q,
    argumentsByZone: ReadonlyMap<string, QueryArgument<Q>>,
  ): Map<string, QueryResult<Q>> {
    const asked = this.#hosts.flatMap((host) => {
      const share = this.#shareOf(host, argumentsByZone);
      return share.length > 0 ? [host.ask(query, share)] : [];
    });
    return this.#inOrder(asked);
  }

  askAll<Q extends Query>(query: Q, argument: QueryArgument<Q>): Map<string, QueryResult<Q>> {
    return this.askEach(query, new Map(this.ids.map((zone) => [zone, argument])));
  }

  #now(): Moment {
    return { seed: this.#moment.seed, tick: this.#moment.tick };
  }

  #shareOf<T>(host: Host, byZone: ReadonlyMap<string, T>): ByZone<T> {
    const share: ByZone<T> = [];
    for (const entry of byZone) if (this.#hostOf.get(entry[0]) === host) share.push(entry);
    return share;
  }

  #inOrder<T>(pending: readonly Pending<ByZone<T>>[]): Map<string, T> {
    const found = new Map<string, T>();
    for (const wait of pending) for (const [zone, value] of wait()) found.set(zone, value);
    if (found.size < 2) return found;
    const ordered = new Map<string, T>();
    for (const zone of this.#hostOf.keys()) {
      const value = found.get(zone);
      if (value !== undefined) ordered.set(zone, value);
    }
    return ordered;
  }
}
