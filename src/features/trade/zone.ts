// Trade between two characters. Nothing moves until both have agreed to the same offers, and then all of it does.
import { within } from '../../kernel/geometry.ts';
import { ticks } from '../../kernel/time.ts';
import type { Character } from '../../protocol/bodies.ts';
import type { GameEvent } from '../../protocol/events.ts';
import type { Goods } from '../../protocol/goods.ts';
import type { Refusal } from '../../protocol/refusals.ts';
import { fitsInto, goodsOf, holdsItems, shift } from '../../rules/goods.ts';
import { type Rule, unableToAct, unableToWork } from '../../sim/zone/commands/check.ts';
import { seenBy } from '../../sim/zone/movement/sight.ts';
import { announce, type Zone } from '../../sim/zone/zone.ts';
import { reportDeed } from '../ties/index.ts';
import type { Barter, BarterView } from './protocol.ts';
import { BARTER_RANGE } from './protocol.ts';

const REQUEST_LASTS = ticks(30);
const SILENCE_ENDS_IT = ticks(120);

interface Table {
  own: Barter;
  partner: Character;
  theirs: Barter;
}

function tableOf(zone: Zone, { barter: own }: Readonly<Character>): Table | null {
  const partner = own && zone.bodies.character(own.partner);
  return own && partner?.barter ? { own, partner, theirs: partner.barter } : null;
}

function tellBoth(zone: Zone, one: Character, other: Character, event: GameEvent | null): void {
  if (event) announce(zone, event, { kind: 'characters', ids: [one.id, other.id] });
  for (const character of [one, other]) {
    zone.bodies.wake(character);
    zone.notices.push({ type: 'barter', to: character.id });
  }
}

function lackOf(character: Character, goods: Goods): Refusal | null {
  if (character.zen < goods.zen) return 'no-zen';
  return holdsItems(character.bag, goods) ? null : 'not-carried';
}

function hasRoomAfter({ bag }: Character, gives: Goods, gets: Goods): boolean {
  const kept = bag.filter(
    ({ item, count }) => !gives.items.some((given) => given.item === item && given.count >= count),
  );
  return fitsInto(kept, gets);
}

export const barter: Rule<'barter'> = (zone, actor, command) => {
  const target = seenBy(zone, actor, command.target);
  if (target?.kind !== 'character') return 'no-target';
  if (target === actor) return 'yourself';
  if (target.faction !== actor.faction) return 'other-faction';
  const accepts = actor.barter?.stage === 'asked' && actor.barter.partner === target.id;
  if (!accepts && (actor.barter || target.barter)) return 'bartering';
  if (target.life !== 'alive') return 'target-dead';
  if (!within(actor, target, BARTER_RANGE)) return 'too-far';
  return (
    unableToWork(zone, actor) ??
    (() => {
      const expires = zone.tick + (accepts ? SILENCE_ENDS_IT : REQUEST_LASTS);
      const seat = (partner: Character, stage: Barter['stage']): Barter => {
        return {
          partner: partner.id,
          stage: accepts ? 'open' : stage,
          expires,
          round: 0,
          offer: { zen: 0, items: [] },
          agreed: false,
        };
      };
      actor.barter = seat(target, 'asking');
      target.barter = seat(actor, 'asked');
      tellBoth(zone, actor, target, accepts ? null : { type: 'BARTER_ASKED', actor: actor.name, target: target.name });
    })
  );
};

export const offerBarter: Rule<'barter-offer'> = (zone, actor, command) => {
  const table = tableOf(zone, actor);
  if (table?.own.stage !== 'open') return 'no-barter';
  const offer = goodsOf(command);
  return (
    lackOf(actor, offer) ??
    (() => {
      table.own.offer = offer;
      const change = { round: table.own.round + 1, agreed: false, expires: zone.tick + SILENCE_ENDS_IT };
      for (const side of [table.own, table.theirs]) Object.assign(side, change);
      tellBoth(zone, actor, table.partner, null);
    })
  );
};

export const agreeToBarter: Rule<'barter-agree'> = (zone, actor, { round }) => {
  const table = tableOf(zone, actor);
  if (table?.own.stage !== 'open') return 'no-barter';
  const { own, partner, theirs } = table;
  // Either may have used up or sold what they offered.
  if (round !== own.round || lackOf(partner, theirs.offer)) return 'offer-changed';
  const refusal = unableToAct(actor) ?? lackOf(actor, own.offer);
  if (refusal) return refusal;
  if (!hasRoomAfter(actor, own.offer, theirs.offer)) return 'bags-full';
  if (!hasRoomAfter(partner, theirs.offer, own.offer)) return 'their-bags-full';
  return () => {
    own.agreed = true;
    if (!theirs.agreed) return tellBoth(zone, actor, partner, null);
    shift(actor, actor.bag, own.offer, -1);
    shift(partner, partner.bag, theirs.offer, -1);
    shift(actor, actor.bag, theirs.offer, 1);
    shift(partner, partner.bag, own.offer, 1);
    actor.barter = null;
    partner.barter = null;
    tellBoth(zone, actor, partner, {
      type: 'BARTER_DONE',
      actor: actor.name,
      target: partner.name,
      gave: own.offer,
      got: theirs.offer,
    });
    for (const [one, other] of [
      [actor, partner],
      [partner, actor],
    ] as const) {
      zone.notices.push({ type: 'bartered', to: one.id, name: other.name });
      reportDeed(zone, other.id, [one.id], 'traded');
    }
  };
};

export const cancelBarter: Rule<'barter-cancel'> = (zone, actor) =>
  actor.barter ? () => endBarter(zone, actor) : 'no-barter';

export function endBarter(zone: Zone, character: Character): void {
  const partner = tableOf(zone, character)?.partner;
  character.barter = null;
  if (!partner) return;
  partner.barter = null;
  tellBoth(zone, character, partner, { type: 'BARTER_CANCELLED', actor: character.name, target: partner.name });
}

/** It ends when either dies, walks off, or says nothing for too long. */
export function keepBarter(zone: Zone, character: Character): void {
  const table = tableOf(zone, character);
  const goesOn =
    table &&
    zone.tick < table.own.expires &&
    character.life === 'alive' &&
    within(character, table.partner, BARTER_RANGE);
  if (goesOn) zone.bodies.wake(character, Math.min(table.own.expires, zone.tick + ticks(1)));
  else endBarter(zone, character);
}

export function barterView(zone: Zone, character: Readonly<Character>): BarterView | null {
  const table = tableOf(zone, character);
  if (!table) return null;
  const { own, partner, theirs } = table;
  return structuredClone({ ...own, name: partner.name, theirOffer: theirs.offer, theyAgreed: theirs.agreed });
}

declare module '../../sim/extensions.ts' {
  interface Notices {
    /** `barter` means that its trade has changed. */
    trade: { type: 'barter'; to: number } | { type: 'bartered'; to: number; name: string };
  }
}
