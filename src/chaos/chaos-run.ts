// One realm under the fault simulator. It is fed inputs, and throws as soon as an invariant or a rule of play is
// broken.

import { commandSchema } from '../features/schemas.ts';
import type { EngineOptions } from '../game/engine.ts';
import { Engine } from '../game/engine.ts';
import { copyOf, schemaFaults } from '../game/format.ts';
import { NEVER, ticks } from '../kernel/time.ts';
import type { Command } from '../protocol/commands.ts';
import type { GameEvent } from '../protocol/events.ts';
import type { Input, Staging } from '../protocol/inputs.ts';
import type { Outcome } from '../protocol/refusals.ts';
import type { Dice } from '../sim/chaos-dice.ts';
import type { NewRealm, Resident } from '../sim/engine/api.ts';
import type { Snapshot } from '../sim/engine/stored/snapshot.ts';
import { RuleChecker } from './rule-checker.ts';

const ANSWERED_WITHIN = ticks(3);

export interface RunObserver {
  /** `sent` is the tick in which the input was run. */
  onAnswer?(input: Input, outcome: Outcome, sent: number): void;
  onEvent?(event: GameEvent, tick: number): void;
  /** Called after each tick. After a restart, the engine is another one. */
  onTick?(engine: Engine, inputs: Input[]): void;
}

function withoutSleepers(snapshot: Snapshot): Snapshot {
  const zones = snapshot.zones.map(({ zone, ...bots }) => ({
    ...bots,
    zone: { ...zone, monsters: zone.monsters.filter(({ wakeAt }) => wakeAt !== NEVER) },
  }));
  return { ...snapshot, zones };
}

export class ChaosRun {
  engine: Engine;
  readonly dice: Dice;
  readonly #options: EngineOptions;
  readonly #observer: RunObserver;
  /** The oldest first. */
  readonly #unanswered = new Map<number, { input: Input; sent: number }>();
  readonly #ruleChecker = new RuleChecker();
  #characters: number;

  constructor(options: EngineOptions, genesis: NewRealm, dice: Dice, observer: RunObserver) {
    this.engine = Engine.create(options, genesis);
    this.dice = dice;
    this.#options = options;
    this.#observer = observer;
    this.#characters = genesis.bots;
  }

  get people(): Resident[] {
    return this.engine.residents().filter(({ bot }) => !bot);
  }

  get bots(): Resident[] {
    return this.engine.residents().filter(({ bot }) => bot);
  }

  send(input: Input): void {
    this.#unanswered.set(this.engine.submit(input), { input, sent: this.engine.tick + 1 });
  }

  /** It must fit the schema, as a player's or a bot's command does. */
  command(who: number, command: Command): void {
    this.send({ type: 'command', who, command: commandSchema.parse(command) });
  }

  stage(who: number, staging: Staging): void {
    this.send({ type: 'stage', who, staging });
  }

  step(): void {
    const inputs = this.engine.coordinatorSnapshot().submissions.map(({ input }) => input);
    const { announcements, replies } = this.engine.step();
    this.#observer.onTick?.(this.engine, inputs);
    const { tick } = this.engine;
    const accepted = replies.flatMap(({ ticket, outcome }) => this.#takeAnswer(ticket, outcome) ?? []);
    for (const { event } of announcements) {
      this.#observer.onEvent?.(event, tick);
      this.#ruleChecker.noteEvent(this.engine, event);
      if (event.type === 'BOT_FAULT' || event.type === 'BOT_STUCK') throw new Error(JSON.stringify(event));
    }
    for (const input of accepted) this.#ruleChecker.noteAccepted(this.engine, input);
    this.#ruleChecker.look(this.engine);
    const [oldest] = this.#unanswered.values();
    if (oldest && tick - oldest.sent > ANSWERED_WITHIN) throw new Error(`No answer to ${JSON.stringify(oldest.input)}`);
  }

  /** Sleeping monsters are most of the state, and stay as they are, so a `quick` audit does not check their fields. */
  audit({ quick = false } = {}): void {
    const snapshot = this.engine.snapshot();
    const violations = [...this.engine.violations(), ...schemaFaults(quick ? withoutSleepers(snapshot) : snapshot)];
    const { length } = snapshot.realm.members;
    if (length !== this.#characters) violations.push(`There are ${length} characters, not ${this.#characters}.`);
    if (violations.length > 0) throw new Error(violations.join(' '));
  }

  /** Through JSON, as on a disk. */
  reload(): void {
    const saved = JSON.stringify(this.engine.snapshot());
    this.engine = Engine.restore(this.#options, copyOf(this.engine.snapshot()));
    if (JSON.stringify(this.engine.snapshot()) !== saved)
      throw new Error(`Loading changed the realm. ${this.engine.adjustments.join(' ')}`);
  }

  /** Returns the input if it was accepted. */
  #takeAnswer(ticket: number, outcome: Outcome): Input | null {
    const request = this.#unanswered.get(ticket);
    if (!request) throw new Error(`Input ${ticket} was answered twice.`);
    this.#unanswered.delete(ticket);
    if (outcome.ok && request.input.type === 'create') this.#characters++;
    if (outcome.ok && request.input.type === 'delete') this.#characters--;
    this.#observer.onAnswer?.(request.input, outcome, request.sent);
    return outcome.ok ? request.input : null;
  }
}
