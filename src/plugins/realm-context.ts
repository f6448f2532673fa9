// The realm as a plug-in is given it.
import { Dice } from '../kernel/dice.ts';
import { createRandom } from '../kernel/random.ts';
import type { Goods } from '../protocol/goods.ts';
import { recordGoods } from '../rules/ledger.ts';
import { sendGoods } from '../sim/realm/parcels.ts';
import type { Realm } from '../sim/realm/realm.ts';
import type { Member } from '../sim/realm/state.ts';
import type { Plugin, RealmContext, RosterEntry } from './api.ts';
import { Caller } from './caller.ts';
import { ownFiles } from './files.ts';
import { mapsOf } from './maps.ts';

export function rosterEntryOf({
  summary: { id, name, faction, class: characterClass, profession, level, map },
  zone,
}: Member): RosterEntry {
  return { id, name, faction, class: characterClass, profession, level, map, online: zone !== null };
}

/** One plug-in in the realm. */
export interface RealmBinding {
  caller: Caller;
  context: RealmContext;
}

export function bindToRealm(plugin: Plugin, realm: Realm): RealmBinding {
  const caller = new Caller(plugin, realm);
  const find = (who: { name: string } | string): Member | undefined =>
    realm.roster.named(String(typeof who === 'string' ? who : who?.name));
  const give = (who: { name: string } | string, goods: Goods, amount: number): boolean => {
    const member = find(who);
    if (!member || !Number.isSafeInteger(amount) || amount < 1) return false;
    caller.defer(() => {
      recordGoods(realm.state.ledger, goods, 1, 'plug-ins');
      sendGoods(realm, member.summary.id, goods, null);
    });
    return true;
  };
  let rolled: { tick: number; dice: Dice } | undefined;
  const context: RealmContext = {
    where: 'realm',
    get tick() {
      return realm.tick;
    },
    get clock() {
      return realm.clock;
    },
    // A stream for each tick needs no saving.
    get dice() {
      if (rolled?.tick !== realm.tick)
        rolled = { tick: realm.tick, dice: new Dice(createRandom(realm.seed, `plug-in ${plugin.name} ${realm.tick}`)) };
      return rolled.dice;
    },
    maps: mapsOf(realm.content),
    content: ownFiles(realm.content, plugin),
    get state() {
      return caller.state('realm', realm.state);
    },
    get realmState() {
      return caller.state('realm', realm.state);
    },
    stateOf(who) {
      const member = find(who);
      if (member?.stored) return caller.state('character', member.stored);
      throw new Error(
        member
          ? `${member.summary.name} is online, so its state is in its zone. Send it a message.`
          : 'There is no such character.',
      );
    },
    character(name) {
      const member = find(name);
      return member && rosterEntryOf(member);
    },
    characters: () => realm.state.members.map(rosterEntryOf),
    itemName: (item) => realm.content.items.get(item)?.name,
    giveZen: (who, zen) => give(who, { zen, items: [] }, zen),
    giveItem: (who, item, count) =>
      realm.content.items.has(item) && give(who, { zen: 0, items: [{ item, count }] }, count),
    tell(who, text) {
      const summary = find(who)?.summary;
      if (summary) caller.notice(summary.name, text, { kind: 'characters', ids: [summary.id] });
    },
    announce: (text) => caller.notice('', text, { kind: 'everyone' }),
    send: (name, data, to) => caller.send(name, data, to),
  };
  return { caller, context };
}
