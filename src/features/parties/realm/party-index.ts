import { removeFrom } from '../../../kernel/sorted.ts';
import type { RealmState } from '../../../sim/realm/state.ts';
import type { Party } from '../state.ts';

const MOST_REQUESTS = 32;

export interface JoinRequest {
  leader: number;
  from: number;
}

/** Finds the realm's parties, and remembers within a tick which have changed. */
export class Parties {
  readonly #state: RealmState;
  readonly #byId = new Map<number, Party>();
  readonly #changed = new Set<Party>();
  readonly #concerned = new Set<number>();
  readonly #requests: JoinRequest[] = [];

  constructor(state: RealmState) {
    this.#state = state;
    for (const party of state.parties) this.#byId.set(party.id, party);
  }

  get(id: number): Party | undefined {
    return this.#byId.get(id);
  }

  /** With nobody in it yet. */
  found(leader: number, tick: number): Party {
    const id = this.#state.nextParty++;
    const party: Party = {
      id,
      leader,
      members: [],
      order: 'follow',
      orderedAt: tick,
      open: false,
      browserCopy: null,
      kicked: [],
      absent: [],
      activeAt: tick,
      watchedFrom: tick,
      copiesIn: [],
    };
    this.#state.parties.push(party);
    this.#byId.set(id, party);
    return party;
  }

  dissolve(party: Party): void {
    removeFrom(this.#state.parties, party);
    this.#byId.delete(party.id);
  }

  /** Its copies in zones are out of date. */
  touch(id: number): void {
    const party = this.#byId.get(id);
    if (party) this.#changed.add(party);
  }

  /** Something has changed that its members may want to think about. */
  stir(party: Party): void {
    for (const id of party.members) this.#concerned.add(id);
  }

  /** The same for one character, in a party or not. */
  stirOne(id: number): void {
    this.#concerned.add(id);
  }

  /** Leaves a notice for a leader. Those that do not fit into this tick are dropped. */
  request(request: JoinRequest): void {
    if (this.#requests.length < MOST_REQUESTS) this.#requests.push(request);
  }

  takeRequests(): JoinRequest[] {
    return this.#requests.splice(0);
  }

  takeChanged(): Party[] {
    return drain(this.#changed);
  }

  takeConcerned(): number[] {
    return drain(this.#concerned);
  }
}

function drain<T>(set: Set<T>): T[] {
  if (set.size === 0) return [];
  const entries = [...set];
  set.clear();
  return entries;
}
