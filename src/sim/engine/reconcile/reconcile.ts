// A stored realm meets a pack that may have changed since it was saved.
import { type Content, entryOf } from '../../../content/content.ts';
import { notify } from '../../../kernel/hooks.ts';
import { summaryOf } from '../../../protocol/bodies.ts';
import { findFooting, layoutOf, OUTDATED_LAYOUT } from '../../zone/opening.ts';
import type { ZoneState } from '../../zone/state.ts';
import { travellersIn } from '../mail.ts';
import type { HostConfig } from '../rules.ts';
import { charactersIn, type Snapshot } from '../stored/snapshot.ts';
import { Changes, type Reconciliation } from './changes.ts';
import { reconcileCallings } from './character-types.ts';
import { reconcileItems } from './items.ts';
import { reconcileMaps } from './maps.ts';
import { reconcilePlans, rouseBots } from './plans.ts';
import { reconcileStats } from './stats.ts';
import { reconcileTasks } from './tasks.ts';

/** Changes the snapshot, and says what it did. With the pack that it was saved under, that is nothing. */
export function reconcile({ content, rules }: Omit<HostConfig, 'settings'>, snapshot: Snapshot): string[] {
  const reconciliation: Reconciliation = {
    content,
    rules,
    snapshot,
    characters: charactersIn(snapshot),
    changes: new Changes(),
  };
  for (const step of [
    reconcileCallings,
    reconcileItems,
    reconcileStats,
    reconcileMaps,
    reconcileTasks,
    reconcilePlans,
    ...rules.reconcile,
    reconcileZones,
  ])
    step(reconciliation);
  const { sentences } = reconciliation.changes;
  if (sentences.length > 0) {
    renewSummaries(reconciliation);
    notify(rules.hooks.reconciled, reconciliation);
    rouseBots(reconciliation);
  }
  return sentences;
}

function hasStrangers({ monsters: kinds, classes }: Content, { monsters, pets, characters }: ZoneState): boolean {
  const petOf = (owner: number): string | null | undefined =>
    classes.get(characters.find(({ id }) => id === owner)?.class ?? '')?.pet;
  return monsters.some(({ monster }) => !kinds.has(monster)) || pets.some((pet) => pet.monster !== petOf(pet.owner));
}

/** A zone whose checksum is not its map's is made anew as it opens. */
function reconcileZones({ content, rules, snapshot, changes }: Reconciliation): void {
  for (const { zone } of snapshot.zones) {
    if (hasStrangers(content, zone)) zone.layout = OUTDATED_LAYOUT;
    if (zone.layout !== layoutOf({ content, rules: rules.zone }, entryOf(content.maps, zone.map)))
      changes.note(`The map "${zone.map}" or its creatures have changed. Zones made anew around their characters`);
  }
  const offline = snapshot.realm.members.flatMap(({ stored }) => stored ?? []);
  for (const character of [...travellersIn(snapshot.mail), ...offline])
    findFooting(entryOf(content.maps, character.map), character);
}

/** The realm's copies of who is what, and where. */
function renewSummaries({ snapshot: { realm, mail }, characters }: Reconciliation): void {
  const summaries = new Map(characters.map((character) => [character.id, summaryOf(character)]));
  for (const holder of [...realm.members, ...mail.filter((message) => message.type === 'summary')])
    holder.summary = { ...(summaries.get(holder.summary.id) ?? holder.summary) };
}
