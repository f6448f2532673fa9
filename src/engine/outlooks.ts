// Players' views: their zones' part, and the realm's.
import type { View } from '../protocol/views.ts';
import { guildOfferView, guildView, siegeView } from '../realm/siege/views.ts';
import type { Member } from '../realm/state.ts';
import { type Condition, conditionOf, type Glance, type Lookers } from '../zone/panorama.ts';
import type { Outlook } from './api.ts';
import { companyOf } from './company.ts';
import { travellersIn } from './mail.ts';
import { contactsOf } from './people.ts';
import type { World } from './tick.ts';

function lookersByZone({ office: { realm } }: World, viewers: readonly Member[]): Map<string, Lookers> {
  const byZone = new Map<string, Lookers>();
  const note = (member: Member | undefined, role: keyof Lookers): void => {
    if (!member?.zone) return;
    const lookers = byZone.get(member.zone) ?? { viewers: [], companions: [] };
    lookers[role].push(member.summary.id);
    byZone.set(member.zone, lookers);
  };
  for (const viewer of viewers) note(viewer, 'viewers');
  for (const party of new Set(viewers.map((viewer) => viewer.party)))
    for (const id of realm.parties.get(party)?.members ?? []) note(realm.roster.get(id), 'companions');
  return byZone;
}

/** Those who are offline or between maps are left out. Each host is asked once, however many there are. */
export function outlooksOf(world: World, ids: readonly number[]): Map<number, Outlook> {
  const { realm } = world.office;
  const viewers = ids.flatMap((id) => realm.roster.get(id) ?? []);
  const panoramas = [...world.sites.askEach('panorama', lookersByZone(world, viewers)).values()];
  const conditions = new Map(panoramas.flatMap(({ companions }) => companions).map((each) => [each.id, each]));
  const conditionOfMember = (id: number): Condition | undefined => {
    const known = conditions.get(id);
    if (known) return known;
    const absent = realm.roster.get(id)?.stored ?? travellersIn(world.mail).find((traveller) => traveller.id === id);
    return absent && conditionOf(absent);
  };

  const outlooks = new Map<number, Outlook>();
  for (const { entities, glimpses } of panoramas) {
    for (const { zone, map, phase, self, castle, shown, cues } of glimpses) {
      const member = realm.roster.get(self.id);
      if (!member) continue;
      Object.assign(self, companyOf(realm, member, phase, conditionOfMember));
      self.guildInvitation = guildOfferView(realm, self.id);
      const view: View = {
        zone,
        map,
        phase,
        self,
        entities: [],
        contacts: contactsOf(world, member),
        guild: guildView(realm, member),
        siege: siegeView(realm, member),
        castle,
      };
      for (const index of shown) {
        const entity = entities[index];
        if (entity) view.entities.push(entity);
      }
      outlooks.set(self.id, { view, cues });
    }
  }
  return outlooks;
}

export function glancesOf(world: World, ids: readonly number[]): Map<number, Glance> {
  const viewers = ids.flatMap((id) => world.office.realm.roster.get(id) ?? []);
  const glances = [...world.sites.askEach('glances', lookersByZone(world, viewers)).values()].flat();
  return new Map(glances.map((glance) => [glance.id, glance]));
}
