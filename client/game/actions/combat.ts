import { type ReadonlySignal, signal } from '@preact/signals';
import type { Ability } from '../../../src/content/schema/classes.ts';
import type { Area } from '../../../src/kernel/geometry.ts';
import { distance, type Point, within } from '../../../src/kernel/geometry.ts';
import { isSafe } from '../../../src/nav/grid.ts';
import { lineOfSight } from '../../../src/nav/sight.ts';
import type { EntityView } from '../../../src/protocol/views.ts';
import type { WorldAndFeatures } from '../game.ts';
import type { MessageLog } from '../messages/message-log.ts';
import type { Movement } from '../movement/movement.ts';
import { TEXT } from '../text/text.ts';
import { groundUnder, nearestIn } from '../world/footprints.ts';
import { ownBuildOf } from '../world/own-build.ts';
import { isFighter, isFoe, type World } from '../world/world.ts';
import type { CommandSender } from './command-sender.ts';
import { hotbarOf, waitOf } from './hotbar.ts';
import { type Opening, openingFor } from './openings.ts';

/** Enemies farther than this are mostly off the screen. */
const CYCLE_TILES = 15;
/** An ability pressed this many ticks early is used as soon as it is ready. */
const QUEUE_TICKS = 6;

/** Targets, attacks and the hotbar. */
export class Combat {
  readonly target: ReadonlySignal<EntityView | null>;
  /** Set at once by a click, and again whenever the server's choice changes. */
  readonly #targetId = signal<number | null>(null);
  readonly #world: World;
  readonly #groundUnder: (entity: EntityView) => Area;
  readonly #commands: Pick<CommandSender, 'send'>;
  readonly #movement: Movement;
  readonly #messages: MessageLog;
  #serverTarget: number | null = null;
  #queued: { ability: Ability; target: number | undefined } | null = null;

  constructor(
    { world, features }: WorldAndFeatures,
    commands: Pick<CommandSender, 'send'>,
    movement: Movement,
    messages: MessageLog,
  ) {
    this.#world = world;
    this.#groundUnder = (entity) => groundUnder({ world, features }, entity);
    this.#commands = commands;
    this.#movement = movement;
    this.#messages = messages;
    this.target = world.follow(this.#targetId);
  }

  select(target: number | null): void {
    this.#targetId.value = target;
    void this.#commands.send({ type: 'select', target });
  }

  /** For a target that the player has not picked. In a fight, the next blow would draw that one in too. */
  selectUnlessFighting(target: number): void {
    const selected = this.target.value;
    const isFighting =
      this.#world.me.value.fighting && ((selected && isFoe(selected)) || this.#attackerAmong(this.#foes()));
    if (!isFighting) this.select(target);
  }

  /** The nearest enemy, or the next one out from the selected. Structures come after everyone else. */
  selectNextFoe(): void {
    const foes = this.#foes();
    const next = foes[(foes.findIndex(({ id }) => id === this.#targetId.value) + 1) % foes.length];
    if (next) this.select(next.id);
    else this.#messages.warn(TEXT.hud.noEnemy);
  }

  attack(target: EntityView | undefined = this.#chosenFoe()): void {
    if (!target) {
      this.#messages.warn(TEXT.hud.noEnemy);
      return;
    }
    this.#targetId.value = target.id;
    const answer = this.#commands.send({ type: 'attack', target: target.id });
    this.#movement.closeIn(this.#nearestTileOf(target), ownBuildOf(this.#world).attack.range, answer);
  }

  stop(): void {
    this.#movement.cancel();
    this.#queued = null;
    void this.#commands.send({ type: 'stop' });
  }

  stopAndDeselect(): void {
    this.stop();
    this.select(null);
  }

  openingFor(ability: Ability): Opening {
    return openingFor(this.#world, ability, () => this.#aim(ability));
  }

  useSlot(index: number): void {
    const slot = hotbarOf(this.#world)[index];
    if (!slot) return;
    if (slot.kind === 'ability') this.#use(slot.ability);
    else if (slot.item) void this.#commands.send({ type: 'use', item: slot.item.id });
    else this.#messages.warn(TEXT.item.noneCarried);
  }

  /** Call after every frame. */
  advance(): void {
    const { target } = this.#world.me.value;
    if (target !== this.#serverTarget) this.#targetId.value = target;
    this.#serverTarget = target;
    const queued = this.#queued;
    // What was meant for a foe that has fallen must not start a fight with the next.
    if (queued && this.#aim(queued.ability)?.id === queued.target) this.#use(queued.ability);
    else this.#queued = null;
  }

  #use(ability: Ability): void {
    const { me, self, tick, entities } = this.#world;
    const casting = me.value.task?.kind === 'cast' ? me.value.task.ends - tick.value : 0;
    const wait = Math.max(casting, waitOf(this.#world, { kind: 'ability', ability }).left);
    const target = this.#aim(ability);
    this.#queued = wait > 0 && wait <= QUEUE_TICKS ? { ability, target: target?.id } : null;
    if (this.#queued) return;

    const cast = (): void =>
      void this.#commands.send({ type: 'ability', ability: ability.id, target: target?.id ?? null });
    const isBarred = ability.requires?.targetWithin === undefined && this.openingFor(ability) === 'barred';
    const worthWalking = wait === 0 && !isBarred && ability.level <= me.value.level && ability.mana <= self.value.mana;
    if (!target || !worthWalking) {
      cast();
      return;
    }
    if (ability.target === 'enemy') this.#targetId.value = target.id;
    const range = target.id === me.value.id ? Number.POSITIVE_INFINITY : ability.range;
    const { ground } = this.#movement;
    // Nobody may strike out of a safe zone, so the walk goes on to its edge.
    const suits = (here: Point, there: Point): boolean =>
      lineOfSight(ground.value, here, there) &&
      (ability.target !== 'enemy' || !isSafe(ground.value, here) || isSafe(ground.value, there));
    const place = (): Point | null => {
      const latest = entities.get(target.id);
      return latest ? this.#nearestTileOf(latest) : null;
    };
    this.#movement.run({ place, range, suits, direct: true, onArrival: cast });
  }

  #nearestTileOf(entity: EntityView): Point {
    return nearestIn(this.#groundUnder(entity), this.#world.me.value);
  }

  #aim(ability: Ability): EntityView | undefined {
    const selected = this.target.value ?? undefined;
    if (ability.target === 'enemy') return this.#chosenFoe();
    if (ability.target === 'fallen') return selected;
    if (ability.target !== 'ally') return undefined;
    const isFriend = selected && isFighter(selected) && !selected.hostile && selected.life === 'alive';
    return isFriend ? selected : this.#world.me.value;
  }

  /** The selected enemy, or else whoever attacks the character, or else the nearest monster, or enemy in a siege. */
  #chosenFoe(): EntityView | undefined {
    const selected = this.target.value;
    if (selected && isFoe(selected)) return selected;
    const foes = this.#foes();
    return (
      this.#attackerAmong(foes) ?? foes.find((foe) => foe.kind === 'monster' || ('side' in foe && foe.side !== null))
    );
  }

  #attackerAmong(foes: readonly EntityView[]): EntityView | undefined {
    return foes.find((foe) => isFighter(foe) && foe.fighting && foe.target === this.#world.me.value.id);
  }

  #foes(): EntityView[] {
    const me = this.#world.me.value;
    const rank = (foe: EntityView): number =>
      distance(me, this.#nearestTileOf(foe)) + (foe.kind === 'structure' ? CYCLE_TILES : 0);
    return [...this.#world.entities.values()]
      .filter((entity) => isFoe(entity) && within(me, this.#nearestTileOf(entity), CYCLE_TILES))
      .sort((a, b) => rank(a) - rank(b));
  }
}
