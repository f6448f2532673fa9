import { nameKey } from '../../kernel/names.ts';
import { removeFrom } from '../../kernel/sorted.ts';
import { lookalikeKey } from '../../rules/lookalikes.ts';
import type { Member } from './state.ts';

/** Finds members by id or name, and counts them by zone. */
export class Roster {
  readonly #members: Member[];
  readonly #byId = new Map<number, Member>();
  readonly #byName = new Map<string, Member>();
  readonly #byLook = new Map<string, Member[]>();
  readonly #headcounts = new Map<string, number>();

  constructor(members: Member[]) {
    this.#members = members;
    for (const member of members) this.#index(member);
  }

  get(id: number): Member | undefined {
    return this.#byId.get(id);
  }

  /** By name, in any letter case, or by an id in digits. */
  named(name: string): Member | undefined {
    return /^\d+$/.test(name) ? this.get(Number(name)) : this.#byName.get(nameKey(name));
  }

  /** All whose names may look like this one. */
  resembling(name: string): readonly Member[] {
    return this.#byLook.get(lookalikeKey(name)) ?? [];
  }

  headcount(zone: string): number {
    return this.#headcounts.get(zone) ?? 0;
  }

  move(member: Member, zone: string | null): void {
    this.#count(member, -1);
    member.zone = zone;
    this.#count(member, 1);
  }

  add(member: Member): void {
    this.#members.push(member);
    this.#index(member);
  }

  remove(member: Member): void {
    removeFrom(this.#members, member);
    this.#byId.delete(member.summary.id);
    this.#byName.delete(nameKey(member.summary.name));
    removeFrom(this.#byLook.get(lookalikeKey(member.summary.name)) ?? [], member);
  }

  #index(member: Member): void {
    this.#byId.set(member.summary.id, member);
    this.#byName.set(nameKey(member.summary.name), member);
    const look = lookalikeKey(member.summary.name);
    this.#byLook.set(look, [...(this.#byLook.get(look) ?? []), member]);
    this.#count(member, 1);
  }

  #count({ zone }: Member, change: 1 | -1): void {
    if (zone === null) return;
    const count = this.headcount(zone) + change;
    if (count === 0) this.#headcounts.delete(zone);
    else this.#headcounts.set(zone, count);
  }
}
