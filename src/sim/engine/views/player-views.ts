// Players' views: their zones' part, and the realm's.

import { withFields } from '../../../kernel/extensible.ts';
import { ask, askAll } from '../../../kernel/hooks.ts';
import type { ViewFields } from '../../../protocol/extensions.ts';
import type { View } from '../../../protocol/views.ts';
import type { Member } from '../../realm/state.ts';
import { type Condition, conditionOf, type Glance, type Viewers } from '../../zone/views/zone-frame.ts';
import type { PlayerFrame } from '../api.ts';
import { travellersIn } from '../mail.ts';
import type { World } from '../tick.ts';

function viewersByZone({ coordinator: { realm } }: World, viewers: readonly Member[]): Map<string, Viewers> {
  const byZone = new Map<string, Viewers>();
  const note = (member: Member | undefined, role: keyof Viewers): void => {
    if (!member?.zone) return;
    const ids = byZone.get(member.zone) ?? { viewers: [], companions: [] };
    ids[role].push(member.summary.id);
    byZone.set(member.zone, ids);
  };
  for (const viewer of viewers) note(viewer, 'viewers');
  for (const id of new Set(viewers.flatMap((viewer) => ask(realm.hooks.teammatesOf, realm, viewer) ?? [])))
    note(realm.roster.get(id), 'companions');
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
    for (const { zone, map, phase, self, windows, boards, shown, cues } of viewerFrames) {
      const member = realm.roster.get(self.id);
      if (!member) continue;
      const { views } = world.rules;
      Object.assign(self, ...askAll(views.realmSelf, realm, member, phase, conditionOfMember));
      const own: Omit<View, keyof ViewFields> = { zone, map, phase, self, windows, entities: [] };
      const view: View = withFields(own, [...askAll(views.realm, world, member), ...boards]);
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
