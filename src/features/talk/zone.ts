// People's lines leave their zone for the planner, and come back to the bots that are to answer.

import { distance } from '../../kernel/geometry.ts';
import { nameKey } from '../../kernel/names.ts';
import type { Character } from '../../protocol/bodies.ts';
import { EARSHOT } from '../../rules/ranges.ts';
import type { Rule } from '../../sim/zone/commands/check.ts';
import type { ZoneHooks } from '../../sim/zone/hooks.ts';
import type { CharacterHandlers } from '../../sim/zone/rules.ts';
import { announce } from '../../sim/zone/zone.ts';

const MOST_NEAR = 16;

export const passOn: ZoneHooks['spoke'] = (zone, speaker, { channel, to, text }) => {
  const { id, map, x, y, phase } = speaker;
  const near = zone.bodies
    .charactersNear(speaker, EARSHOT)
    .filter((other) => other !== speaker && other.phase === phase)
    .sort((one, other) => distance(speaker, one) - distance(speaker, other));
  // Whoever is named or selected hears it, also from the back of a crowd.
  const isMeant = (other: Character): boolean =>
    other.id === speaker.target || nameKey(text).includes(nameKey(other.name));
  const ids = near.filter((other, rank) => rank < MOST_NEAR || isMeant(other)).map((other) => other.id);
  zone.outbox.messages.push({ type: 'heard', from: id, at: { map, x, y }, channel, to, text, near: ids });
};

export const typing: Rule<'typing'> =
  (zone, actor, { target }) =>
  () =>
    announce(zone, { type: 'TYPING', actor: actor.name }, { kind: 'characters', ids: [target] });

export const TALK_MESSAGES: CharacterHandlers = {
  addressed: (zone, { id }, { address }) => zone.notices.push({ type: 'addressed', to: id, address }),
  canvassed: (zone, { id }, { enquiry, hearing }) => zone.notices.push({ type: 'canvassed', to: id, enquiry, hearing }),
  hushed: (zone, { id }) => zone.notices.push({ type: 'hushed', to: id }),
};
