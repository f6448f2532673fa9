// Whether the speaker looks for members or for a group, and in which roles.

import type { Content } from '../../../content/content.ts';
import type { Role } from '../../parties/protocol.ts';
import { ROLES } from '../../parties/rules.ts';
import type { Reading } from './reading.ts';
import { isSaidOfOthers } from './trade-rule.ts';

export interface RoleMention {
  role: Role;
  /** The role, or the id of the class that was named. */
  who: string;
  at: number;
  count: number;
}

export interface Call {
  meaning: 'seek-group' | 'seek-members';
  roles: RoleMention[];
}

const MOST_OF_A_ROLE = 4;

export function rolesIn({ classes }: Content, reading: Reading): RoleMention[] {
  const countAt = (at: number): number => {
    const [before, after] = [reading.words[at - 1], reading.words[at + 1]];
    const count = (after?.mark === 'times' && !before?.value ? after.value : before?.value) ?? 1;
    return Number.isInteger(count) && count <= MOST_OF_A_ROLE ? Math.max(1, count) : 1;
  };
  const named = ROLES.flatMap((role) =>
    reading.phrases.flatMap(({ concept, from }) =>
      concept === role &&
      !reading.mentions.some((mention) => mention.from <= from && from < mention.to && mention.to - mention.from > 1)
        ? { role, who: role, at: from }
        : [],
    ),
  );
  const byClass = reading.mentions.flatMap(({ things: [thing], from }) => {
    const role = thing?.kind === 'classes' && classes.get(thing.id)?.role;
    return role ? { role, who: thing.id, at: from } : [];
  });
  return [...named, ...byClass]
    .map((mention) => ({ ...mention, count: countAt(mention.at) }))
    .sort((a, b) => a.at - b.at);
}

export function callIn(content: Content, reading: Reading, isOnChannel: boolean): Call | undefined {
  const roles = rolesIn(content, reading).filter(({ at }) => !reading.isAt(at + 1, 'filled'));
  const members = (wanted: RoleMention[]): Call => ({ meaning: 'seek-members', roles: wanted });
  const group: Call = { meaning: 'seek-group', roles };
  const outright = reading.first('seek-group', 'seek-members');
  const seek = reading.phrases.find(({ concept }) => concept === 'seek');
  const wantsAll =
    reading.all('all').some(({ from }) => reading.isAfter(from, 'seek', 'seek-members')) &&
    !reading.isAfter(reading.words.length, 'ask-help');
  const hasPlace = reading.mentionOf('places') !== undefined || reading.has('dungeon', 'group');
  const isJargon = outright !== undefined && outright.to - outright.from === 1;
  const later = roles.filter(({ at }) => at > (outright ?? seek ?? { from: -1 }).from);

  if (outright && (isJargon || roles.length > 0 || reading.isPlain(0.4))) {
    if (outright.concept === 'seek-group') return group;
    if (isJargon || hasPlace || roles.length > 0 || isOnChannel || reading.has('seek', 'wanted'))
      return members(wantsAll ? [] : later.length > 0 || reading.has('i') ? later : roles);
  }
  if (wantsAll && !reading.mentionOf('items') && !reading.first('request')) return members([]);
  const vacancy = reading.first('vacancy');
  const wouldJoin =
    reading.has('joining') &&
    hasPlace &&
    !vacancy &&
    (roles.length === 0
      ? reading.has('i', 'me', 'anyone', 'wanting', 'request', 'yes')
      : reading.has('i') && !reading.isQuestion);
  if (
    wouldJoin &&
    !reading.has('you') &&
    !reading.first('invite') &&
    !reading.first('order-go') &&
    reading.isPlain(0.4)
  )
    return group;
  if (roles.length === 0) {
    if (!hasPlace || reading.has('you') || !reading.isPlain(0.3) || reading.first('order-go')) return undefined;
    if (reading.has('members') && reading.has('seek', 'wanted')) return members([]);
    if (vacancy) return reading.isAt(0, 'anyone') || reading.first('wanted') ? group : members([]);
    const wantsGroup = reading.all('group').some(({ from }) => reading.beside(from, 'seek', 'wanted').length > 0);
    return wantsGroup ? group : undefined;
  }
  // "I need a heal" asks for a spell.
  const isSpell =
    roles.length === 1 &&
    reading.isAt(roles[0]?.at ?? 0, 'order-heal') &&
    !hasPlace &&
    !isOnChannel &&
    reading.isPlain(0.34);
  if (isSpell && !reading.words.some(({ text }) => text === 'lf')) return undefined;
  if (seek && later.some(({ at }) => at - seek.to < 5))
    return (isSaidOfOthers(reading, seek) && !reading.has('i', 'me')) ||
      (reading.all('group').some(({ from }) => Math.abs(from - seek.from) <= 1) && reading.isQuestion)
      ? group
      : members(later);
  // Calls are full of figures: "1x tank, 5k, 9/10".
  if (reading.words.filter(({ value }) => value).length >= 3) return members(roles);
  if (
    reading.first('available') &&
    !reading.has('anyone') &&
    !reading.isQuestion &&
    reading.isPlain(0.34) &&
    (hasPlace || isOnChannel)
  )
    return group;
  const wanted = roles.filter(({ at }) => reading.beside(at, 'having').length === 0 || reading.isQuestion);
  if (reading.first('wanted') && !wouldJoin) return members(wanted.length > 0 ? wanted : roles);
  const isAsked =
    reading.has('anyone') &&
    (hasPlace || !reading.has('me')) &&
    !reading.first('order-heal', 'order-revive', 'ask-help');
  if ((vacancy || isAsked || (reading.isQuestion && reading.has('joining'))) && reading.isPlain(0.4))
    return members(wanted.length > 0 ? wanted : roles);
  if (seek && (hasPlace || isOnChannel) && !vacancy && reading.isPlain(0.34)) return group;
  return isOnChannel && reading.isPlain(0.5) ? members(roles) : undefined;
}
