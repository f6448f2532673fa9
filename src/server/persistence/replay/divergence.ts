import type { Engine } from '../../../game/engine.ts';
import type { CommandType } from '../../../protocol/commands.ts';
import type { Input } from '../../../protocol/inputs.ts';
import type { TickOutput } from '../../../sim/engine/api.ts';
import type { ParsedEntry, ReplayObserver } from './replay.ts';

/** An input, without anything that a player wrote, and what the replay has made of it. */
export interface ReplayedInput {
  tick: number;
  who: string | null;
  input: string;
  outcome: string;
}

/** Commands that change nobody's possessions. */
const FLEETING: readonly CommandType[] = ['walk', 'face', 'stop', 'pose', 'emote', 'select', 'chat'];

function kindOf(input: Input): string {
  if (input.type === 'command') return input.command.type;
  return 'staging' in input ? `${input.type} ${input.staging.type}` : input.type;
}

/** Records where a replay differs from the original run, without stopping it. */
export class Divergence implements ReplayObserver {
  /** Whether any tick's output has differed from the original. */
  isSeen = false;
  readonly #names: ReadonlyMap<number, string>;
  readonly #byTicket = new Map<number, ReplayedInput & { entry: number }>();
  readonly #differingEntries = new Set<number>();

  /** `names` are those of the characters that were made after the snapshot, by the ids that they got then. */
  constructor(names: ReadonlyMap<number, string>) {
    this.#names = names;
  }

  /**
   * The inputs of the entries whose output differed. The last entry has no recorded output, so its inputs count if they
   * were refused.
   */
  doubtfulInputs(lastEntry: number): ReplayedInput[] {
    return [...this.#byTicket.values()].flatMap(({ entry, ...input }) =>
      this.#differingEntries.has(entry) || (entry === lastEntry && input.outcome !== 'ok') ? input : [],
    );
  }

  submit(engine: Engine, recorded: Input, { entry, tick }: ParsedEntry): void {
    const input = this.#withIdsOf(engine, recorded);
    const ticket = engine.submit(input);
    if (input.type === 'command' && FLEETING.includes(input.command.type)) return;
    const who = input.type === 'create' ? input.sheet.name : ('who' in input && engine.find(input.who)?.name) || null;
    this.#byTicket.set(ticket, { entry, tick, who, input: kindOf(input), outcome: 'unanswered' });
  }

  onOutput({ replies }: TickOutput): void {
    for (const { ticket, outcome } of replies) {
      const input = this.#byTicket.get(ticket);
      if (input) input.outcome = outcome.ok ? 'ok' : outcome.error;
    }
  }

  onDivergence({ entry }: ParsedEntry): void {
    this.isSeen = true;
    this.#differingEntries.add(entry - 1);
  }

  #withIdsOf(engine: Engine, input: Input): Input {
    if (!('who' in input)) return input;
    const name = this.#names.get(input.who);
    // Its old id may be someone else's now. Nobody has the id 0.
    return name === undefined ? input : { ...input, who: engine.find(name)?.id ?? 0 };
  }
}
