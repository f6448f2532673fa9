// Interprets a person's line once, and finds who is to answer it.

import type { Meaning } from '../../../content/schema/talk.ts';
import { ask } from '../../../kernel/hooks.ts';
import { NOBODY } from '../../../protocol/bodies.ts';
import type { Channel } from '../../../protocol/commands.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import { nameOf } from '../../../sim/realm/realm.ts';
import type { Member } from '../../../sim/realm/state.ts';
import { partyOf } from '../../parties/index.ts';
import type { Heard, Hearing } from '../state.ts';
import { isOrder } from '../understanding/order-rule.ts';
import { understand } from '../understanding/understand.ts';
import { address, botsAmong } from './address.ts';
import { answerCall } from './calls.ts';
import { canvass } from './enquiries.ts';
import { giveOrder } from './orders.ts';
import { askModel } from './questions.ts';

const BROAD_CHANNELS: readonly Channel[] = ['zone', 'faction', 'trade', 'world', 'sucheNachGruppe'];
/** On a channel that many hear, only these get an answer from a bot that is not named. */
const FOR_ANYONE: readonly Meaning[] = [
  'ask-where',
  'ask-advice',
  'ask-quest',
  'ask-build',
  'ask-boss',
  'ask-price',
  'ask-siege',
  'ask-help',
  'invite',
  'sell',
  'buy',
];
const MOST_CANVASSED = 16;
/** Few bots have, or want, any one thing. */
const MOST_TRADERS_CANVASSED = 150;
const MOST_NAMED = 4;

/** The ids of those who get the line. On a broad channel, those in the speaker's zone come first. */
function listenersOf({ realm, content }: Planner, speaker: Member, { channel, to, near }: Heard): readonly number[] {
  if (channel === 'say') return near;
  if (channel === 'whisper') return [realm.roster.named(to ?? '')?.summary.id ?? NOBODY];
  if (!BROAD_CHANNELS.includes(channel)) {
    const listeners = ask(realm.hooks.listenersOf, realm, speaker, channel) ?? [];
    return typeof listeners === 'string' ? [] : listeners;
  }
  const hears = ({ zone, summary }: Member): boolean =>
    channel === 'zone'
      ? zone === speaker.zone
      : channel === 'world' ||
        (summary.faction === speaker.summary.faction &&
          (channel !== 'sucheNachGruppe' || content.maps.get(summary.map)?.kind === 'capital'));
  const members = realm.state.members.filter(hears);
  return [
    ...members.filter(({ zone }) => zone === speaker.zone),
    ...members.filter(({ zone }) => zone !== speaker.zone),
  ].map(({ summary }) => summary.id);
}

export function hear(planner: Planner, heard: Heard): void {
  const { realm, content } = planner;
  const speaker = realm.roster.get(heard.from);
  if (!speaker || planner.get(heard.from)) return;
  const { channel, text, at } = heard;
  const listeners = botsAmong(planner, speaker, listenersOf(planner, speaker, heard));
  const party = partyOf(realm, heard.from);
  const findName = (typed: string, isWord: boolean): string | undefined => {
    const summary = realm.roster.named(typed)?.summary;
    const isAtHand = summary && (heard.near.includes(summary.id) || party?.members.includes(summary.id));
    return isAtHand || !isWord ? summary?.name : undefined;
  };
  const { understanding, addressees } = understand(content, text, { findName, isCall: channel === 'sucheNachGruppe' });
  const { id, name, faction, level } = speaker.summary;
  const hearing: Hearing = {
    speaker: { id, name, faction, level, class: speaker.summary.class },
    at,
    channel,
    text,
    understanding,
  };
  const named =
    channel === 'whisper'
      ? listeners
      : listeners.filter((bot) => addressees.includes(nameOf(realm, bot.id))).slice(0, MOST_NAMED);

  if (channel === 'party')
    for (const bot of listeners) planner.outbox.messages.push({ type: 'hushed', who: bot.id, ticket: null });
  // "Bo stay here, Gil follow me"
  const parts =
    isOrder(understanding.meaning) && named.length > 1 ? text.split(/[,;.!]/).filter((part) => part.trim() !== '') : [];
  const isOwnOrder = (part: string): boolean => {
    const own = understand(content, part, { findName });
    return own.addressees.length > 0 && isOrder(own.understanding.meaning);
  };
  if (parts.length > 1 && parts.every(isOwnOrder)) {
    for (const part of parts) hear(planner, { ...heard, text: part.trim() });
    return;
  }
  // A line to someone else is none of these bots' business.
  if (
    named.length === 0 &&
    (channel === 'whisper' ||
      (addressees.length > 0 && isOrder(understanding.meaning)) ||
      addressees.some((other) => !planner.get(realm.roster.named(other)?.summary.id ?? NOBODY)))
  )
    return;
  if (understanding.meaning === 'none') planner.report({ type: 'NOT_UNDERSTOOD', actor: name, channel, text });
  route(planner, speaker, hearing, listeners, named);
}

function route(planner: Planner, speaker: Member, hearing: Hearing, listeners: BotRecord[], named: BotRecord[]): void {
  const {
    channel,
    understanding: { meaning },
  } = hearing;
  const isBroad = BROAD_CHANNELS.includes(channel);
  const people = partyOf(planner.realm, speaker.summary.id)?.members.filter(
    (id) => !planner.get(id) && planner.realm.roster.get(id)?.zone,
  );
  if (isOrder(meaning) && giveOrder(planner, hearing, meaning, isBroad ? [] : listeners, named)) return;
  if (
    meaning === 'seek-members' ||
    meaning === 'seek-group' ||
    (meaning === 'ask-invite' && isBroad && named.length === 0)
  )
    answerCall(planner, speaker, hearing, named);
  else if (named.length > 0) {
    for (const bot of named)
      if (meaning !== 'none' || !askModel(planner, bot, hearing)) address(planner, bot, hearing, { isAddressed: true });
  } else if (isBroad ? FOR_ANYONE.includes(meaning) : channel !== 'party' || people?.length === 1) {
    const isTrade = meaning === 'sell' || meaning === 'buy';
    const ours = listeners.filter(
      (bot) => channel === 'say' || planner.realm.roster.get(bot.id)?.summary.faction === hearing.speaker.faction,
    );
    canvass(planner, hearing, ours.slice(0, isTrade ? MOST_TRADERS_CANVASSED : MOST_CANVASSED));
  }
}
