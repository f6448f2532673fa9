// A zone's part in parties: it keeps their cards, and says when leaders are active.

import { z } from 'zod';
import { notify } from '../../../kernel/hooks.ts';
import { NEVER } from '../../../kernel/time.ts';
import type { Character } from '../../../protocol/bodies.ts';
import type { Rule } from '../../../sim/zone/commands/check.ts';
import { tell, type Zone } from '../../../sim/zone/zone.ts';
import type { PartyNews } from '../protocol.ts';
import { partyCardSchema } from '../protocol.ts';
import type { PartyCardIndex } from './card-index.ts';

export const afk: Rule<'afk'> = (zone, actor) => () => {
  actor.afkSince = actor.afkSince === NEVER ? zone.tick : NEVER;
  tell(zone, actor, { type: 'AFK', actor: actor.name, afk: actor.afkSince !== NEVER });
  reportActivity(zone, actor);
};

export function takePartyNews(zone: Zone, { party, card }: PartyNews): void {
  const old = zone.parties.replace(party, card);
  for (const id of new Set([...(old?.members ?? []), ...(card?.members ?? [])].map((member) => member.id))) {
    const character = zone.bodies.character(id);
    if (!character) continue;
    zone.notices.push({ type: 'party', to: id });
    if (!zone.parties.of(id)) notify(zone.hooks.lostParty, zone, character);
  }
}

/** Tells the realm of those who have done something since it was last told. */
export function reportLeaders(zone: Zone): void {
  for (const card of zone.state.parties) {
    const leader = zone.bodies.character(card.leader);
    if (leader && leader.activeAt > leader.reportedAt) reportActivity(zone, leader);
  }
}

function reportActivity(zone: Zone, character: Character): void {
  character.reportedAt = zone.tick;
  zone.outbox.messages.push({
    type: 'activity',
    from: character.id,
    activeAt: character.activeAt,
    afkSince: character.afkSince,
  });
}

export const partyZoneSchema = z.strictObject({
  /** Copies of the realm's, in order of id. */
  parties: z.array(partyCardSchema),
});

declare module '../../../sim/extensions.ts' {
  interface ZoneFields extends z.output<typeof partyZoneSchema> {}
  interface ZoneParts {
    readonly parties: PartyCardIndex;
  }
  interface FeatureZoneHooks {
    lostParty(zone: Zone, character: Character): void;
  }
  interface Notices {
    parties:
      | { type: 'party'; to: number }
      | { type: 'invited'; to: number; from: number; name: string; alive: boolean };
  }
}
