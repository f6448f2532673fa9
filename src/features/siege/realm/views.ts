// What a character is shown of the siege.

import type { Realm } from '../../../sim/realm/realm.ts';
import type { Member } from '../../../sim/realm/state.ts';
import { guildById } from '../../guilds/index.ts';
import type { Side } from '../protocol/sides.ts';
import { SIDES } from '../protocol/sides.ts';
import type { SiegeView } from '../protocol/views.ts';
import { comingBattle, endOfState } from './calendar.ts';
import { sideOfMember } from './status.ts';

/** With no viewer, it is the operator's. */
export function siegeView(realm: Realm, viewer: Member | null): SiegeView | null {
  const { state, content } = realm;
  const book = state.siege;
  if (!content.siege) return null;
  const owner = guildById(state, book.owner);
  const guild = viewer && guildById(state, viewer.guild);
  const sides = SIDES.map((side) => ({
    side,
    guilds: state.guilds.filter(({ id }) => book.sides[id] === side).map(({ name }) => name),
    volunteers: Object.values(book.volunteers).filter((other) => other === side).length,
  }));
  return {
    state: book.state,
    endsAt: endOfState(realm, content.siege),
    battleAt: comingBattle(realm, content.siege),
    owner: owner?.name ?? null,
    registrations: book.registrations.map(({ guild: id, marks }) => ({
      guild: guildById(state, id)?.name ?? '',
      marks,
    })),
    sides: sides.filter(({ guilds, volunteers }) => guilds.length + volunteers > 0),
    side: viewer && sideOfMember(state, viewer),
    volunteer: viewer !== null && !book.sides[viewer.guild] && viewer.summary.id in book.volunteers,
    taxes: { ...book.taxes },
    exempt: !owner || guild?.alliance === owner.alliance,
    huntOpen: book.huntOpen,
    treasury: !viewer || (owner && guild === owner) ? book.treasury : null,
  };
}

declare module '../../../sim/extensions.ts' {
  interface InspectionFields {
    /** In the coming or present battle. */
    side: Side | null;
  }
}
