// Copying a large realm takes longer than a tick, yet a save must hold every owner at the same tick. So zones are
// copied one by one while the realm runs, the mail that each gets afterwards is kept, and each copy is stepped on to the end.
import type { Grounds } from '../zone/opening.ts';
import type { SiteMail } from './mail.ts';
import { LocalHost } from './placement/host.ts';
import type { SiteWatcher } from './placement/sites.ts';
import type { SiteState } from './site.ts';
import type { Snapshot } from './snapshot.ts';
import type { World } from './tick.ts';

export interface Capture {
  /** With no sites. It shares the live state, so it must be written out before the next step. */
  office: Snapshot;
  /** They share nothing. Each takes some milliseconds to make, and so does each null between them. */
  sites: Iterable<SiteState | null>;
}

interface Copy {
  text: string;
  tick: number;
  /** By tick. */
  inboxes: Map<number, string>;
}

export class Capturing implements SiteWatcher {
  readonly #world: World;
  readonly #grounds: Grounds;
  readonly #copies = new Map<string, Copy>();

  constructor(world: World, grounds: Grounds) {
    this.#world = world;
    this.#grounds = grounds;
    world.sites.watchers.add(this);
  }

  /** Between ticks. False if every zone has been copied. */
  copyNext(): boolean {
    const { sites, calendar } = this.#world;
    const zone = sites.zones.find((id) => !this.#copies.has(id));
    if (zone === undefined) return false;
    const text = JSON.stringify(sites.ask(zone, 'state', null));
    this.#copies.set(zone, { text, tick: calendar.tick, inboxes: new Map() });
    return true;
  }

  /** The realm as it is now. */
  finish(office: Snapshot): Capture {
    while (this.copyNext());
    this.abandon();
    const copies = this.#world.sites.zones.flatMap((zone) => this.#copies.get(zone) ?? []);
    this.#copies.clear();
    return { office, sites: caughtUp(copies, this.#grounds, office.seed, office.tick) };
  }

  abandon(): void {
    this.#world.sites.watchers.delete(this);
  }

  onMail(tick: number, inboxes: ReadonlyMap<string, SiteMail[]>): void {
    for (const [zone, inbox] of inboxes) this.#copies.get(zone)?.inboxes.set(tick, JSON.stringify(inbox));
  }

  onClose(zone: string): void {
    this.#copies.delete(zone);
  }
}

function* caughtUp(copies: Copy[], grounds: Grounds, seed: number, end: number): Generator<SiteState | null> {
  const host = new LocalHost('the save', grounds);
  for (let copy = copies.shift(); copy; copy = copies.shift()) {
    const state: SiteState = JSON.parse(copy.text);
    const { id } = state.zone;
    if (copy.tick < end) host.adopt(state, { seed, tick: copy.tick });
    for (let tick = copy.tick + 1; tick <= end; tick++) {
      yield null;
      host.step({ tick, inboxes: [[id, JSON.parse(copy.inboxes.get(tick) ?? '[]')]], scramble: false })();
    }
    yield copy.tick < end ? host.release(id) : state;
  }
}
