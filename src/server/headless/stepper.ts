import type { ScriptControls } from '../../console/host.ts';
import type { Engine } from '../../game/engine.ts';
import { ticks } from '../../kernel/time.ts';
import type { GameEvent } from '../../protocol/events.ts';
import type { Input } from '../../protocol/inputs.ts';
import type { Result } from '../../protocol/refusals.ts';
import { REPLY_TICKS } from '../../sim/engine/api.ts';
import { historyOf } from '../../storage/stores/history.ts';
import type { ZoneHostPool } from '../../threads/zone-host-pool.ts';
import type { RealmStore } from '../persistence/realm-store.ts';
import { applyInputs } from '../runtime/apply-inputs.ts';
import { Driver } from '../runtime/driver.ts';
import { openEngine } from '../runtime/open-engine.ts';
import type { Setup } from '../setup.ts';

/** Lets time pass only while something waits for it, so the same calls do the same every time. */
export class Stepper implements ScriptControls {
  readonly #setup: Setup;
  readonly #realmStore: RealmStore;
  readonly #hostPool: ZoneHostPool;
  readonly #onEvent: (event: GameEvent) => void;
  #driver: Driver;

  constructor(
    engine: Engine,
    setup: Setup,
    realmStore: RealmStore,
    hostPool: ZoneHostPool,
    onEvent: (event: GameEvent) => void,
  ) {
    this.#setup = setup;
    this.#realmStore = realmStore;
    this.#hostPool = hostPool;
    this.#onEvent = onEvent;
    this.#driver = this.#driverOf(engine);
  }

  get engine(): Engine {
    return this.#driver.engine;
  }

  step(): void {
    this.#hostPool.updateHosts(this.engine.placement);
    const { announcements } = this.#driver.step();
    // A realm that lasts has its history from its journal. No script can ask for prices, which would only pile up.
    if (!this.#setup.lasts) this.#realmStore.history.add({ ...historyOf(this.engine.tick, announcements), prices: [] });
    for (const { event } of announcements) this.#onEvent(event);
  }

  demand(input: Input): Promise<Result> {
    const result = this.#driver.demand(input);
    for (let waited = 0; this.#driver.isAwaited; waited++) {
      if (waited === REPLY_TICKS) throw new Error(`The realm gave no reply to an input of the type "${input.type}".`);
      this.step();
    }
    return result;
  }

  async nextTick(): Promise<void> {
    this.step();
  }

  async wait(duration: number): Promise<void> {
    for (let left = ticks(duration); left > 0; left--) this.step();
  }

  async restart(): Promise<void> {
    await this.#realmStore.save(this.engine);
    const { engine, updates } = await openEngine(this.#setup, this.#realmStore, { fallback: { bots: 0 } });
    await this.#realmStore.begin(engine);
    await this.#hostPool.reset();
    this.#driver = this.#driverOf(engine);
    this.apply([...updates, { type: 'restarted' }]);
  }

  apply(inputs: readonly Input[]): void {
    applyInputs(this.#driver, inputs, () => this.step());
  }

  #driverOf(engine: Engine): Driver {
    return new Driver(engine, this.#setup.lasts ? this.#realmStore.journal : null);
  }
}
