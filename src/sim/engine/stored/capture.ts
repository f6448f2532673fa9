// Copying a large realm takes longer than a tick, yet a save must hold every owner at the same tick. So zones are
// copied one by one while the realm runs, the mail that each gets afterwards is kept, and each copy is stepped on to the end.
import type { ZoneMail } from '../mail.ts';
import { LocalHost } from '../placement/host.ts';
import type { ZoneWatcher } from '../placement/zone-runtimes.ts';
import type { HostConfig } from '../rules.ts';
import type { World } from '../tick.ts';
import type { RuntimeState } from '../zone-runtime.ts';
import type { Snapshot } from './snapshot.ts';

export interface Capture {
  /** With no zone runtimes. It shares the live state, so it must be written out before the next step. */
  coordinator: Snapshot;
  /** They share nothing. Each takes some milliseconds to make, and so does each null between them. */
  zones: Iterable<RuntimeState | null>;
}

interface Copy {
  text: string;
  tick: number;
  /** By tick. */
  inboxes: Map<number, string>;
}

export class Capturing implements ZoneWatcher {
  readonly #world: World;
  readonly #config: HostConfig;
  readonly #copies = new Map<string, Copy>();

  constructor(world: World, config: HostConfig) {
    this.#world = world;
    this.#config = config;
    world.zones.watchers.add(this);
  }

  /** Between ticks. False if every zone has been copied. */
  copyNext(): boolean {
    const { zones, calendar } = this.#world;
    const zone = zones.ids.find((id) => !this.#copies.has(id));
    if (zone === undefined) return false;
    const text = JSON.stringify(zones.ask(zone, 'state', null));
    this.#copies.set(zone, { text, tick: calendar.tick, inboxes: new Map() });
    return true;
  }

  /** The realm as it is now. */
  finish(coordinator: Snapshot): Capture {
    while (this.copyNext());
    this.abandon();
    const copies = this.#world.zones.ids.flatMap((zone) => this.#copies.get(zone) ?? []);
    this.#copies.clear();
    return { coordinator, zones: caughtUp(copies, this.#config, coordinator.seed, coordinator.tick) };
  }

  abandon(): void {
    this.#world.zones.watchers.delete(this);
  }

  onMail(tick: number, inboxes: ReadonlyMap<string, ZoneMail[]>): void {
    for (const [zone, inbox] of inboxes) this.#copies.get(zone)?.inboxes.set(tick, JSON.stringify(inbox));
  }

  onClose(zone: string): void {
    this.#copies.delete(zone);
  }
}

function* caughtUp(copies: Copy[], config: HostConfig, seed: number, end: number): Generator<RuntimeState | null> {
  const host = new LocalHost('the save', config);
  for (let copy = copies.shift(); copy; copy = copies.shift()) {
    const state: RuntimeState = JSON.parse(copy.text);
    const { id } = state.zone;
    if (copy.tick < end) host.adopt(state, { seed, tick: copy.tick });
    for (let tick = copy.tick + 1; tick <= end; tick++) {
      yield null;
      host.step({ tick, inboxes: [[id, JSON.parse(copy.inboxes.get(tick) ?? '[]')]], scramble: false })();
    }
    yield copy.tick < end ? host.release(id) : state;
  }
}
