import type { Member } from './state.ts';

/** Finds members by id or name. */
export class Roster {
  readonly #members: Member[];
  readonly #byId = new Map<number, Member>();
  readonly #byName = new Map<string, Member>();

  constructor(members: Member[]) {
    this.#members = members;
    for (const member of members) this.#index(member);
  }

  get(id: number): Member | undefined {
    return this.#byId.get(id);
  }

  /** In any letter case. */
  named(name: string): Member | undefined {
    return this.#byName.get(name.toLowerCase());
  }

  add(member: Member): void {
    this.#members.push(member);
    this.#index(member);
  }

  #index(member: Member): void {
    this.#byId.set(member.summary.id, member);
    this.#byName.set(member.summary.name.toLowerCase(), member);
  }
}
