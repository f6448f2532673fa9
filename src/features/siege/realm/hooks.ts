import type { Character } from '../../../protocol/bodies.ts';
import { recordGoods } from '../../../rules/ledger.ts';
import { moveOut } from '../../../sim/realm/presence.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import { tell } from '../../../sim/realm/realm.ts';
import type { RealmHandlers, RealmHooks } from '../../../sim/realm/rules.ts';
import { NO_GUILD } from '../../guilds/protocol.ts';
import { mayHunt } from '../rules/sides.ts';
import { closeBattle, noteBetrayal } from './aftermath.ts';
import { checkCalendar } from './calendar.ts';
import { openSiege } from './first-guilds.ts';
import { noteCapture, rewardVeterans } from './states.ts';
import { assignSide, changeOwner, publish, sideOfMember, siegeStatusOf, splitSides } from './status.ts';

function isBarredFromHunt({ content, state }: Realm, character: Character): boolean {
  return character.map === content.siege?.huntingGround && !mayHunt(siegeStatusOf(state), character);
}

/** The clock, the schedule or the pack's maps may have changed. */
function checkSiege(realm: Realm): void {
  if (realm.content.siege) checkCalendar(realm, realm.content.siege);
  publish(realm);
}

export const REALM_HOOKS: Partial<RealmHooks> = {
  founded(realm) {
    if (realm.content.siege) openSiege(realm, realm.content.siege);
  },
  restarted: checkSiege,
  clockSet: checkSiege,
  annexSpec: ({ state }) => ({ siegeStatus: siegeStatusOf(state) }),
  arriving(realm, _member, { character, placed }) {
    if (placed || !isBarredFromHunt(realm, character)) return undefined;
    tell(realm, [character.id], { type: 'HUNT_BARRED', actor: character.name });
    return moveOut(realm, character);
  },
  listenersOf({ state }, speaker, channel) {
    if (channel !== 'side') return undefined;
    const side = sideOfMember(state, speaker);
    return side
      ? state.members.filter((other) => sideOfMember(state, other) === side).map(({ summary }) => summary.id)
      : 'no-side';
  },
  deleted(realm, { summary: { id } }) {
    if (!realm.state.siege.volunteers[id]) return;
    delete realm.state.siege.volunteers[id];
    publish(realm);
  },

  guildsChanged({ state }) {
    state.siege.revision++;
  },
  // Nobody changes sides in a battle by changing guilds.
  refusalToChange: ({ state: { siege } }, guilds) =>
    siege.state === 'Start' && guilds.some(({ id }) => siege.sides[id]) ? 'in-battle' : undefined,
  refusalToAlly({ state: { siege } }, leader, ally) {
    const [one, other] = [siege.sides[leader.id], siege.sides[ally.id]];
    return one && other && one !== other ? 'rival-sides' : undefined;
  },
  // If either has a side in the coming battle, they all have.
  allied(realm, leader, ally) {
    const { sides } = realm.state.siege;
    assignSide(realm, leader, sides[leader.id] ?? sides[ally.id] ?? null);
    publish(realm);
  },
  unallied(realm, guild, former) {
    splitSides(realm, guild, former);
    publish(realm);
  },
  disbanded(realm, { id }) {
    const { siege, battles } = realm.state;
    siege.registrations = siege.registrations.filter((entry) => entry.guild !== id);
    delete siege.sides[id];
    battles.lessons = battles.lessons.filter(({ guild, opponent }) => guild !== id && opponent !== id);
    if (siege.owner === id) changeOwner(realm, NO_GUILD);
    if (siege.capturer === id) siege.capturer = NO_GUILD;
    publish(realm);
  },
};

export const REALM_MESSAGES: RealmHandlers = {
  tax({ state }, { goods }) {
    // The castle may have lost its owner while the tax was on its way.
    if (state.siege.owner === NO_GUILD) recordGoods(state.ledger, goods, -1, 'lost-treasuries');
    else state.siege.treasury += goods.zen;
  },
  captured: noteCapture,
  'battle-fought': closeBattle,
  'truce-betrayed': noteBetrayal,
  'castle-records'({ state }, { works }) {
    state.siege.works = works;
  },
  veterans: (realm, { ids }) => rewardVeterans(realm, ids),
};
