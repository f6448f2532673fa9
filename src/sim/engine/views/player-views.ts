// Players' views: their zones' part, and the realm's.
import type { View } from '../../../protocol/views.ts';
import { guildOfferView, guildView, siegeView } from '../../../features/siege/realm/views.ts';
import type { Member } from '../../realm/state.ts';
import { type Condition, conditionOf, type Glance, type Viewers } from '../../zone/views/zone-frame.ts';
import type { PlayerFrame } from '../api.ts';
import { companyOf } from '../../../features/parties/views.ts';
import { travellersIn } from '../mail.ts';
import { contactsOf } from './people.ts';
import type { World } from '../tick.ts';

function viewersByZone({ coordinator: { realm } }: World, viewers: readonly Member[]): Map<string, Viewers> {
  const byZone = new Map<string, Viewers>();
  const note = (member: Member | undefined, role: keyof Viewers): void => {
    if (!member?.zone) return;
    const viewers = byZone.get(member.zone) ?? { viewers: [], companions: [] };
    viewers[role].push(member.summary.id);
    byZone.set(member.zone, viewers);
  };
  for (const viewer of viewers) note(viewer, 'viewers');
  for (const party of new Set(viewers.map((viewer) => viewer.party)))
    for (const id of realm.parties.get(party)?.members ?? []) note(realm.roster.get(id), 'companions');
  return byZone;
}

/** Those who are offline or between maps are left out. Each host is asked once, however many there are. */
export function playerFramesOf(world: World, ids: readonly number[]): Map<number, PlayerFrame> {
  const { realm } = world.coordinator;
  const viewers = ids.flatMap((id) => realm.roster.get(id) ?? []);
  const zoneFrames = [...world.zones.askEach('zoneFrame', viewersByZone(world, viewers)).values()];
  const conditions = new Map(zoneFrames.flatMap(({ companions }) => companions).map((each) => [each.id, each]));
  const conditionOfMember = (id: number): Condition | undefined => {
    const known = conditions.get(id);
    if (known) return known;
    const absent = realm.roster.get(id)?.stored ?? travellersIn(world.mail).find((traveller) => traveller.id === id);
    return absent && conditionOf(absent);
  };

  const playerFrames = new Map<number, PlayerFrame>();
  for (const { entities, viewerFrames } of zoneFrames) {
    for (const { zone, map, phase, self, castle, shown, cues } of viewerFrames) {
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
      playerFrames.set(self.id, { view, cues });
    }
  }
  return playerFrames;
}

export function glancesOf(world: World, ids: readonly number[]): Map<number, Glance> {
  const viewers = ids.flatMap((id) => world.coordinator.realm.roster.get(id) ?? []);
  const glances = [...world.zones.askEach('glances', viewersByZone(world, viewers)).values()].flat();
  return new Map(glances.map((glance) => [glance.id, glance]));
}
