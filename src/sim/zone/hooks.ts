// Where features have a say in a zone. Those that ask something give undefined to leave it to the next, or to the core.

import type { Content } from '../../content/content.ts';
import type { MonsterKind } from '../../content/schema/creatures.ts';
import type { Drop } from '../../content/schema/items.ts';
import type { WorldMap } from '../../content/world-map.ts';
import type { Character } from '../../protocol/bodies.ts';
import type { Refusal } from '../../protocol/refusals.ts';
import type { FeatureZoneHooks, ZoneParts } from '../extensions.ts';
import type { Fighter, Monster, Structure, ZoneState } from './state.ts';
import type { Zone } from './zone.ts';

/** Those who fight and earn together. */
export interface Team {
  readonly id: number;
  readonly leader: number;
  /** Wherever they are. `zone` is null for one who is offline. */
  readonly members: readonly { readonly id: number; readonly name: string; readonly zone: string | null }[];
}

export type Charge = 'shop' | 'repairs' | 'entry';

export interface ZoneHooks extends FeatureZoneHooks {
  /** What the feature rebuilds from a zone's state. */
  zoneParts(content: Content, state: ZoneState): Partial<ZoneParts>;
  zoneOpened(zone: Zone): void;
  /** What else, beside the map, a zone's state refers to. If it changes, the zone is made anew. */
  layoutOf(content: Content, map: WorldMap): unknown;

  /** `isPlaced` means that the operator has chosen the place. */
  arrived(zone: Zone, character: Character, isPlaced: boolean): void;
  /** It is about to leave the zone, or to be set down elsewhere in it. */
  leaving(zone: Zone, character: Character): void;
  /** Its player has gone. It may yet have a fight to finish. */
  disconnected(zone: Zone, character: Character): void;
  /** It has lost its zone without leaving it, so it must forget whatever it was doing with others there. */
  uprooted(character: Character): void;
  /** Whenever the character is due. A feature that needs another look wakes it. */
  attended(zone: Zone, character: Character): void;
  /** Once a second, while it has something to recover. */
  recovering(character: Character): void;
  /** Whether it is in the middle of something with another, which a change of zone would end. */
  isDealing(character: Character): boolean;
  isSelectable(zone: Zone, id: number): boolean;

  teamOf(zone: Zone, character: number): Team | undefined;
  /** Between two characters or their pets, or a fighter and a structure: why their sides may not fight, or null if they may. */
  truce(zone: Zone, one: Fighter, other: Fighter): Refusal | null | undefined;
  /** Why the one may neither help nor harm the other. */
  separation(zone: Zone, one: Fighter, other: Fighter): Refusal | undefined;
  /** Why nothing may harm it. */
  immunity(zone: Zone, target: Fighter): Refusal | undefined;
  /** Whom it fights by consent, anywhere, and never to the death. */
  sparringPartnerOf(character: Readonly<Character>): number | undefined;
  /** A death in a battle costs no wear and earns no grudge, and help in one earns no thanks. */
  isBattleOn(zone: Zone): boolean;
  isInBattle(zone: Zone, character: Readonly<Character>): boolean;
  /** Whether area damage strikes the other though they are not yet fighting. */
  areAtWar(zone: Zone, one: Fighter, other: Fighter): boolean;
  /** It, or its pet, has struck something. */
  attacking(zone: Zone, character: Character): void;
  /** Its sparring partner has brought it down to its last point of health. */
  beaten(zone: Zone, character: Character): void;
  /** Someone has used an effect `interrupt` on it. */
  interrupted(zone: Zone, target: Fighter, by: Character): void;
  /** Whenever a monster that has mechanics or phases has its victim in reach. */
  usingMechanics(zone: Zone, monster: Monster): void;
  /** Whom a monster goes after, whatever the threat. */
  preyOf(zone: Zone, monster: Monster): Fighter | undefined;
  slain(zone: Zone, victim: Fighter, killer: Character | undefined): void;
  /** The helper has raised the other from the dead, or has healed it when it was about to fall. */
  rescued(zone: Zone, character: Character, helper: Character): void;
  levelled(zone: Zone, character: Character): void;
  /** For each who has earned a share of the kill. */
  killed(zone: Zone, character: Character, monster: MonsterKind): void;
  /** After a kill has left its spoils on the corpse. */
  rewarded(zone: Zone, monster: Monster, teams: readonly Character[][]): void;
  /** Takes over an item that a team has to share. */
  shares(zone: Zone, item: string, team: readonly Character[]): boolean;
  /** What any monster of this level may drop besides its own. */
  dropsAt(content: Content, level: number): readonly Drop[];

  /** The list in which a feature keeps this zone's structures. */
  structuresOf(state: ZoneState): Structure[] | undefined;
  nameOfStructure(zone: Zone, structure: Structure): string | undefined;
  damageToStructure(zone: Zone, structure: Structure, strength: number): number | undefined;

  /** What comes on top of a price. */
  taxOn(zone: Zone, payer: Readonly<Character>, charge: Charge, price: number): number | undefined;
  /** What it costs to enter a map through a portal, or why the traveller may not. */
  tollFor(zone: Zone, traveller: Readonly<Character>, map: string): number | Refusal | undefined;
  /** Takes a tax or toll from the purse. */
  collectTax(zone: Zone, payer: Character, charge: Charge, zen: number): void;
}
