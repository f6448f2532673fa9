import type { Visual } from '../../../content/looks.ts';
import type { Dice } from '../../../kernel/dice.ts';
import type { Point } from '../../../kernel/geometry.ts';
import { seconds, ticks } from '../../../kernel/time.ts';
import { nearestTile } from '../../../nav/grid.ts';
import type { Character } from '../../../protocol/bodies.ts';
import type { Being, MapInfo, Person, ZoneTools } from '../../../protocol/zone-tools.ts';
import { countIn, hasRoomFor } from '../../../rules/bag.ts';
import { mintItems, mintZen } from '../../../rules/ledger.ts';
import { heal, hit } from '../combat/harm.ts';
import { nameOf } from '../combat/sides.ts';
import { foeOf } from '../combat/threat.ts';
import { ambush, roam } from '../creatures/idling.ts';
import { markGround } from '../creatures/marks.ts';
import { summon } from '../creatures/spawning.ts';
import { headFor } from '../movement/walking.ts';
import type { Fighter, Monster } from '../state.ts';
import { announce, earshotOf, type Zone } from '../zone.ts';

/** A number that is not finite would spoil the realm's save. */
function finite(value: number, what: string): number {
  if (!Number.isFinite(value)) throw new RangeError(`${what} must be a number, not ${value}`);
  return value;
}

function tileOf({ x, y }: Point): Point {
  return { x: Math.round(finite(x, 'x')), y: Math.round(finite(y, 'y')) };
}

/** Whatever is done to a being that has left the zone, or is of the wrong kind, is not done. */
export class Tools implements ZoneTools {
  readonly dice: Dice;
  readonly #findZone: () => Zone;

  /** The zone holds its tools, so it is not there yet when they are made. */
  constructor(findZone: () => Zone, dice: Dice) {
    this.#findZone = findZone;
    this.dice = dice;
  }

  get #zone(): Zone {
    return this.#findZone();
  }

  get tick(): number {
    return this.#zone.tick;
  }

  get map(): MapInfo {
    return this.#zone.map;
  }

  charactersNear(centre: Point, tiles: number): Person[] {
    return this.#zone.bodies.charactersNear(centre, tiles);
  }

  foesOf(being: Being): Character[] {
    return this.#monster(being)?.foes.flatMap(({ id }) => this.#zone.bodies.character(id) ?? []) ?? [];
  }

  hit(source: Being, target: Being, strength: number): void {
    const [from, to] = [this.#fighter(source), this.#fighter(target)];
    if (from && to) hit(this.#zone, from, to, finite(strength, 'strength'));
  }

  heal(source: Being, target: Being, amount: number): void {
    const [from, to] = [this.#fighter(source), this.#fighter(target)];
    if (from && to && finite(amount, 'amount') > 0) heal(this.#zone, from, to, amount);
  }

  show(source: Being, target: Being, visual: Visual): void {
    this.#zone.cues.push({ type: 'strike', source: source.id, target: target.id, visual });
  }

  mark({ id }: Being, centre: Point, tiles: number, wait: number, strength: number): void {
    const terms = { radius: finite(tiles, 'tiles'), source: id, strength: finite(strength, 'strength') };
    markGround(this.#zone, { ...tileOf(centre), ...terms }, ticks(finite(wait, 'seconds')));
  }

  empower(being: Being, factor: number): void {
    const monster = this.#monster(being);
    if (monster) monster.power = Math.round(finite(monster.power * factor, 'factor'));
  }

  summon(being: Being, kind: string, foe?: Being): void {
    const summoner = this.#monster(being);
    if (!summoner) return;
    const add = summon(this.#zone, kind, summoner);
    const victim = foe
      ? this.#fighter(foe)
      : (this.dice.any(this.foesOf(summoner)) ?? this.#zone.bodies.get(summoner.target));
    if (victim) foeOf(this.#zone, add, victim);
    else this.#zone.bodies.remove(add);
  }

  walk(being: Being, goal: Point): void {
    const [monster, tile] = [this.#monster(being), nearestTile(this.#zone.map, tileOf(goal))];
    if (monster?.mode !== 'idle' || !tile) return;
    headFor(this.#zone, monster, tile);
    this.#zone.bodies.wake(monster);
  }

  roam(being: Being): number {
    const monster = this.#monster(being);
    if (monster?.mode !== 'idle') return 0;
    roam(this.#zone, monster);
    return seconds(monster.dueAt - this.tick);
  }

  ambush(being: Being): boolean {
    const monster = this.#zone.bodies.hasPassers(being) ? this.#monster(being) : undefined;
    if (monster?.mode === 'idle') ambush(this.#zone, monster);
    return monster !== undefined;
  }

  say(being: Being, text: string): void {
    const zone = this.#zone;
    const speaker = this.#fighter(being);
    if (speaker)
      announce(zone, { type: 'CHAT', actor: nameOf(zone, speaker), channel: 'say', text }, earshotOf(zone, speaker));
  }

  giveZen({ id }: Person, amount: number): boolean {
    const character = this.#zone.bodies.character(id);
    if (!character || !Number.isSafeInteger(amount) || character.zen + amount < 0) return false;
    mintZen(this.#zone.state.ledger, character, amount, 'plug-ins');
    return true;
  }

  giveItem({ id }: Person, item: string, count: number): boolean {
    const { bodies, content, state } = this.#zone;
    const character = bodies.character(id);
    if (!character || !content.items.has(item) || !Number.isSafeInteger(count) || count === 0) return false;
    if (count > 0 ? !hasRoomFor(character.bag, [item]) : countIn(character.bag, item) < -count) return false;
    mintItems(state.ledger, character, item, count);
    return true;
  }

  #fighter({ id }: Being): Fighter | undefined {
    return this.#zone.bodies.get(id);
  }

  #monster(being: Being): Monster | undefined {
    const fighter = this.#fighter(being);
    return fighter?.kind === 'monster' ? fighter : undefined;
  }
}
