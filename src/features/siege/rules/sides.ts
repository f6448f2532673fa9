// Who stands where in a siege, and what is taxed.
import type { Siege, SiegeState } from '../../../content/schema/siege.ts';
import { contains, type Point } from '../../../kernel/geometry.ts';
import { type Badge, NO_GUILD } from '../../guilds/protocol.ts';
import type { SiegeStatus } from '../protocol/castle.ts';
import type { Side } from '../protocol/sides.ts';

export interface Subject {
  id: number;
  badge: Readonly<Badge> | null;
}

/** In a realm where nothing has been settled yet. */
export function firstSiegeStatus(): SiegeStatus {
  return {
    state: 'Idle1',
    owner: NO_GUILD,
    ownersAlliance: NO_GUILD,
    sides: {},
    volunteers: {},
    captures: 0,
    taxes: { shop: 0, repairs: 0, hunt: 0 },
    huntOpen: false,
  };
}

/** Whether sides replace factions on the castle's map. */
export function isWartime(state: SiegeState): boolean {
  return state === 'Ready' || state === 'Start';
}

export function sideIn(
  { sides, volunteers }: Pick<SiegeStatus, 'sides' | 'volunteers'>,
  { id, badge }: Subject,
): Side | null {
  return (badge && sides[badge.guild]) ?? volunteers[id] ?? null;
}

/** What ranks the guilds that want to attack. */
export function claimScore({ registration }: Siege, marks: number, members: number, mastersLevel: number): number {
  return marks * registration.pointsPerMark + members + Math.floor(mastersLevel / registration.levelsPerPoint);
}

export function isAttack(side: Side | null): boolean {
  return side !== null && side !== 'Defense';
}

/** Whether it is of the owning guild, or of an ally. */
export function isOfTheHouse(siegeStatus: SiegeStatus, { badge }: Subject): boolean {
  return badge !== null && badge.alliance === siegeStatus.ownersAlliance;
}

/** Whether it may be in the castle's hunting ground. The fee is paid at the way in. */
export function mayHunt(siegeStatus: SiegeStatus, subject: Subject): boolean {
  return isOfTheHouse(siegeStatus, subject) || (siegeStatus.owner !== NO_GUILD && siegeStatus.huntOpen);
}

export function isCommander({ badge }: Subject): boolean {
  return badge?.rank === 'master' && badge.alliance === badge.guild;
}

/** What comes on top of a price. */
export function taxOn(price: number, percent: number): number {
  return Math.floor((price * percent) / 100);
}

/** Counted from the outermost, or −1. */
export function wardAt({ wards }: Siege, point: Point): number {
  return wards.findIndex(({ area }) => contains(area, point));
}

export function isInsideCastle(siege: Siege, point: Point): boolean {
  return wardAt(siege, point) >= 0 || contains(siege.throneRoom, point);
}

/** Who may use what is only for defenders: in the battle the Defense side, and otherwise the owners too. */
export function isDefender(siegeStatus: SiegeStatus, subject: Subject): boolean {
  return (
    sideIn(siegeStatus, subject) === 'Defense' || (siegeStatus.state !== 'Start' && isOfTheHouse(siegeStatus, subject))
  );
}

/** What this customer pays the castle on top of a price. */
export function levyOn(siegeStatus: SiegeStatus, customer: Subject, tax: 'shop' | 'repairs', price: number): number {
  return siegeStatus.owner === NO_GUILD || isOfTheHouse(siegeStatus, customer)
    ? 0
    : taxOn(price, siegeStatus.taxes[tax]);
}
