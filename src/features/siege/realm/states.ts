// What the realm does as the siege enters each state, and on a capture.
import { entryOf } from '../../../content/content.ts';
import type { Siege, SiegeState } from '../../../content/schema/siege.ts';
import { notify } from '../../../kernel/hooks.ts';
import { createRandom } from '../../../kernel/random.ts';
import { ticks } from '../../../kernel/time.ts';
import { tileIn } from '../../../nav/grid.ts';
import type { RealmMessage } from '../../../protocol/messages.ts';
import { shift } from '../../../rules/goods.ts';
import { recordGoods } from '../../../rules/ledger.ts';
import { sendGoods } from '../../../sim/realm/parcels.ts';
import { nameOf, proclaim, type Realm } from '../../../sim/realm/realm.ts';
import type { Guild } from '../../guilds/index.ts';
import { badgeOf, guildById } from '../../guilds/index.ts';
import { NO_GUILD } from '../../guilds/protocol.ts';
import { ATTACKING_SIDES, type Side } from '../protocol/sides.ts';
import { claimScore, isAttack, isDefender, isInsideCastle } from '../rules/sides.ts';
import { assignSide, changeOwner, publish, sideOfMember, siegeStatusOf } from './status.ts';

/** Sides that the operator has given stand. */
function chooseSides(realm: Realm, siege: Siege): void {
  const { state } = realm;
  const { sides, registrations } = state.siege;
  const owner = guildById(state, state.siege.owner);
  if (owner && !sides[owner.id]) assignSide(realm, owner, 'Defense');
  const ranked = registrations.flatMap(({ guild: id, marks }) => {
    const guild = guildById(state, id);
    if (!guild || marks === 0) return [];
    const level = realm.roster.get(guild.master)?.summary.level ?? 0;
    return { guild, score: claimScore(siege, marks, guild.members.length, level) };
  });
  // The sort is stable, so the earlier registration wins a tie.
  for (const { guild } of ranked.sort((a, b) => b.score - a.score)) {
    const free = ATTACKING_SIDES.find((side) => !Object.values(sides).includes(side));
    if (free && !sides[guild.id]) assignSide(realm, guild, free);
  }
}

/** Or logging out inside the castle would be a way past its gates, and out of being sent back after a capture. */
function putOutSleepers({ content, state, tick }: Realm, siege: Siege): void {
  const siegeStatus = siegeStatusOf(state);
  const random = createRandom(tick, 'put out');
  for (const member of state.members) {
    const { stored } = member;
    if (stored?.map !== siege.map || !isInsideCastle(siege, stored)) continue;
    if (isDefender(siegeStatus, { id: stored.id, badge: badgeOf(state, member) })) continue;
    const tile = tileIn(entryOf(content.maps, siege.map), random, siege.camp);
    Object.assign(stored, tile, { corpse: stored.corpse && { ...tile } });
  }
}

function settleOwnership(realm: Realm, { prize, reward }: Siege): void {
  const { state } = realm;
  const book = state.siege;
  const taken = book.capturer !== NO_GUILD && book.capturer !== book.owner;
  // A battle that the clock jumped over wins nobody a prize.
  const besieged = Object.values(book.sides).some(isAttack);
  const fought = besieged && realm.tick - book.since >= ticks(reward.seconds);
  const contested = fought || book.captures > 0;
  const former = guildById(state, book.owner);
  if (taken) changeOwner(realm, book.capturer);
  const owner = guildById(state, book.owner);
  if (owner && contested) {
    const goods = { zen: prize.zen, items: Object.entries(prize.items).map(([item, count]) => ({ item, count })) };
    recordGoods(state.ledger, goods, 1, 'castle-prizes');
    shift(owner.bank, owner.bank.items, goods, 1);
  }
  const calledOff = besieged && !contested;
  proclaim(realm, { type: 'SIEGE_ENDED', actor: '', guild: owner?.name ?? null, taken, contested, calledOff });
  if (contested)
    notify(realm.hooks.battleDecided, realm, {
      owner,
      former,
      fought: state.guilds.filter(({ id }) => book.sides[id]),
    });
}

const ON_ENTERING: Partial<Record<SiegeState, (realm: Realm, siege: Siege) => void>> = {
  Notify: chooseSides,
  Ready: putOutSleepers,
  End: settleOwnership,
  EndCycle({ state }) {
    Object.assign(state.siege, { registrations: [], sides: {}, volunteers: {}, capturer: NO_GUILD, captures: 0 });
  },
};

export function enterState(realm: Realm, siege: Siege, state: SiegeState): void {
  const book = realm.state.siege;
  book.state = state;
  proclaim(realm, { type: 'SIEGE_STATE', actor: '', state });
  ON_ENTERING[state]?.(realm, siege);
  book.since = realm.tick;
  publish(realm);
}

/** The capturers defend from now on, and the defenders take their place among the attackers. */
export function noteCapture(realm: Realm, { by, side }: Extract<RealmMessage, { type: 'captured' }>): void {
  const { state } = realm;
  const book = state.siege;
  if (book.state !== 'Start') return;
  // A volunteer captures for the side's first guild.
  const guilds = state.guilds.filter(({ id }) => book.sides[id] === side);
  const guild =
    guilds.find(({ id }) => id === realm.roster.get(by)?.guild) ??
    guilds.find(({ id, alliance }) => id === alliance) ??
    guilds[0];
  const swapped = (before: Side): Side => (before === side ? 'Defense' : before === 'Defense' ? side : before);
  for (const table of [book.sides, book.volunteers]) {
    for (const [id, before] of Object.entries(table)) table[Number(id)] = swapped(before);
  }
  book.capturer = guild?.id ?? NO_GUILD;
  book.captures++;
  if (realm.content.siege) putOutSleepers(realm, realm.content.siege);
  proclaim(realm, { type: 'CROWN_CAPTURED', actor: nameOf(realm, by), guild: guild?.name ?? null });
  publish(realm);
}

export function rewardVeterans(realm: Realm, ids: readonly number[]): void {
  const { state } = realm;
  const item = realm.content.siege?.reward.item;
  const veterans = ids.flatMap((id) => realm.roster.get(id) ?? []);
  const defenders = veterans.filter((member) => sideOfMember(state, member) === 'Defense').length;
  if (ids.length > 0)
    proclaim(realm, { type: 'SIEGE_TURNOUT', actor: '', defenders, attackers: ids.length - defenders });
  if (!item) return;
  for (const id of ids) {
    const goods = { zen: 0, items: [{ item, count: 1 }] };
    recordGoods(state.ledger, goods, 1);
    sendGoods(realm, id, goods, null);
  }
}

declare module '../../../sim/extensions.ts' {
  interface FeatureRealmHooks {
    /** `former` held the castle before the battle, and `owner` holds it now. */
    battleDecided(realm: Realm, outcome: { owner?: Guild; former?: Guild; fought: readonly Guild[] }): void;
    /** Whether its bots neither fight for the castle nor pay dues for it. */
    keepsOutOfSiege(realm: Realm, guild: Guild): boolean;
  }
}
