// What a zone sees that may be worth an entry, and who hears a story told in it.

import { entryOf } from '../../content/content.ts';
import { MAX_LEVEL } from '../../content/schema/common.ts';
import type { Character } from '../../protocol/bodies.ts';
import { EARSHOT } from '../../rules/ranges.ts';
import type { EventHooks } from '../../sim/events.ts';
import type { Realm } from '../../sim/realm/realm.ts';
import { kindOf } from '../../sim/zone/combat/sides.ts';
import type { ZoneHooks } from '../../sim/zone/hooks.ts';
import type { Zone } from '../../sim/zone/zone.ts';

const MILESTONE_EVERY = 10;
const MOST_NAMED = 5;

function nearTo(zone: Zone, character: Character): number[] {
  return zone.bodies
    .charactersNear(character, EARSHOT)
    .flatMap(({ id, phase }) => (phase === character.phase ? id : []));
}

function report(
  zone: Zone,
  kind: 'milestone' | 'world-boss' | 'rare-find',
  doers: readonly Character[],
  values: Record<string, string>,
): void {
  const [first] = doers;
  if (!first) return;
  const witnesses = nearTo(zone, first);
  zone.outbox.messages.push({
    type: 'notable',
    kind,
    doers: doers.map(({ id }) => id),
    witnesses,
    values: { place: zone.map.name, ...values },
  });
}

function reportFind(zone: Zone, finder: string, id: string): void {
  const item = entryOf(zone.content.items, id);
  if (item.kind === 'gear' && item.quality === 'epic')
    report(
      zone,
      'rare-find',
      zone.state.characters.filter(({ name }) => name === finder),
      { item: item.name },
    );
}

export const ZONE_HOOKS: Partial<ZoneHooks & EventHooks<Zone | Realm>> = {
  levelled(zone, character) {
    const { level } = character;
    if (level % MILESTONE_EVERY === 0 || level === MAX_LEVEL)
      report(zone, 'milestone', [character], { level: String(level) });
  },
  rewarded(zone, monster, teams) {
    const { rank, name } = kindOf(zone, monster);
    if (rank === 'world-boss') report(zone, 'world-boss', teams.flat().slice(0, MOST_NAMED), { monster: name });
  },
  LOOT_WON(owner, { actor, item }) {
    if ('bodies' in owner) reportFind(owner, actor, item);
  },
  recited(zone, speaker, { channel, to, line }) {
    if (!line.key.startsWith('story.')) return;
    const near = channel === 'say' ? nearTo(zone, speaker) : [];
    zone.outbox.messages.push({
      type: 'news-told',
      from: speaker.id,
      entry: Number(line.values.entry) || 0,
      channel,
      to,
      near,
    });
  },
};
