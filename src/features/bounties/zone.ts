import { within } from '../../kernel/geometry.ts';
import { removeFrom } from '../../kernel/sorted.ts';
import type { Character } from '../../protocol/bodies.ts';
import { hasRoomFor } from '../../rules/bag.ts';
import { mintItems, mintZen } from '../../rules/ledger.ts';
import { SERVICE_RANGE } from '../../rules/ranges.ts';
import { type Rule, unableToWork } from '../../sim/zone/commands/check.ts';
import { gainExperience } from '../../sim/zone/goods/rewards.ts';
import { tell, type Zone } from '../../sim/zone/zone.ts';
import type { BountyKind } from './protocol.ts';
import { type Bounty, MOST_BOUNTIES } from './protocol.ts';
import { isMet, offersAt } from './rules.ts';

/** Null with no board within reach. */
export function offersInReach(zone: Zone, character: Character): readonly Readonly<Bounty>[] | null {
  const atBoard = zone.fixtures.townsfolk.some((post) => post.npc.board && within(character, post, SERVICE_RANGE));
  return atBoard ? offersAt(zone.content, zone.map, character) : null;
}

export const takeBounty: Rule<'bounty-take'> = (zone, actor, command) => {
  const offers = offersInReach(zone, actor);
  const offer = offers?.find(({ id }) => id === command.bounty);
  const refusal = unableToWork(zone, actor);
  if (refusal || !offer) return refusal ?? (offers ? 'not-offered' : 'no-board');
  if (actor.bounties.some(({ id }) => id === offer.id)) return 'bounty-held';
  if (actor.bounties.length >= MOST_BOUNTIES) return 'too-many-bounties';
  return () => {
    actor.bounties.push({ ...offer });
    tell(zone, actor, { type: 'BOUNTY_TAKEN', actor: actor.name, kind: offer.kind, subject: offer.subject });
  };
};

/** Any board pays for any bounty. */
export const claimBounty: Rule<'bounty-claim'> = (zone, actor, command) => {
  const bounty = actor.bounties.find(({ id }) => id === command.bounty);
  const refusal = unableToWork(zone, actor);
  if (refusal || !bounty) return refusal ?? 'no-bounty';
  if (!isMet(bounty)) return 'bounty-unmet';
  if (!offersInReach(zone, actor)) return 'no-board';
  const { kind, subject, zen } = bounty;
  const experience = Math.round(bounty.experience * zone.settings.pace);
  const item = bounty.item !== null && zone.content.items.has(bounty.item) ? bounty.item : null;
  if (item && !hasRoomFor(actor.bag, [item])) return 'bags-full';
  return () => {
    removeFrom(actor.bounties, bounty);
    mintZen(zone.state.ledger, actor, zen, 'bounties');
    if (item) mintItems(zone.state.ledger, actor, item, 1);
    tell(zone, actor, { type: 'BOUNTY_PAID', actor: actor.name, kind, subject, zen, experience, item });
    gainExperience(zone, actor, experience);
  };
};

export const dropBounty: Rule<'bounty-drop'> = (zone, actor, command) => {
  const bounty = actor.bounties.find(({ id }) => id === command.bounty);
  return bounty ? () => giveUpBounty(zone, actor, bounty) : 'no-bounty';
};

export function giveUpBounty(zone: Zone, actor: Character, bounty: Bounty): void {
  removeFrom(actor.bounties, bounty);
  tell(zone, actor, { type: 'BOUNTY_DROPPED', actor: actor.name, kind: bounty.kind, subject: bounty.subject });
}

export function countToward(zone: Zone, character: Character, kind: BountyKind, subject: string): void {
  for (const bounty of character.bounties) {
    if (bounty.kind !== kind || bounty.subject !== subject || isMet(bounty)) continue;
    bounty.done++;
    if (isMet(bounty)) tell(zone, character, { type: 'BOUNTY_MET', actor: character.name, kind, subject });
  }
}
