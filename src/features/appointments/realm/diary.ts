import { removeFrom } from '../../../kernel/sorted.ts';
import type { Appointment } from '../state.ts';

/** Finds appointments by character, and keeps what the planner has yet to hear of in this tick. */
export class Diary {
  /** Those whose appointments have changed. */
  readonly changed = new Set<number>();
  readonly announced: Appointment[] = [];
  readonly #byMember = new Map<number, Appointment[]>();

  constructor(appointments: readonly Appointment[]) {
    for (const appointment of appointments) for (const id of appointment.members) this.#index(appointment, id);
  }

  /** In order of id. */
  of(id: number): readonly Appointment[] {
    return this.#byMember.get(id) ?? [];
  }

  add(appointment: Appointment, id: number): void {
    appointment.members.push(id);
    this.#index(appointment, id);
    this.changed.add(id);
  }

  remove(appointment: Appointment, id: number): void {
    removeFrom(appointment.members, id);
    const rest = this.of(id).filter((other) => other !== appointment);
    if (rest.length > 0) this.#byMember.set(id, rest);
    else this.#byMember.delete(id);
    this.changed.add(id);
  }

  #index(appointment: Appointment, id: number): void {
    this.#byMember.set(
      id,
      [...this.of(id), appointment].sort((a, b) => a.id - b.id),
    );
  }
}
