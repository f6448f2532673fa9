import { removeFrom } from '../kernel/sorted.ts';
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

  /** By name, in any letter case, or by an id in digits. */
  named(name: string): Member | undefined {
    return /^\d+$/.test(name) ? this.get(Number(name)) : this.#byName.get(name.toLowerCase());
  }

  add(member: Member): void {
    this.#members.push(member);
    this.#index(member);
  }

  remove(member: Member): void {
    removeFrom(this.#members, member);
    this.#byId.delete(member.summary.id);
    this.#byName.delete(member.summary.name.toLowerCase());
  }

  #index(member: Member): void {
    this.#byId.set(member.summary.id, member);
    this.#byName.set(member.summary.name.toLowerCase(), member);
  }
}
