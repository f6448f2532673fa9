// A bot is asked to join a party, or is given an order in one.

import type { Ability } from '../../../../content/schema/classes.ts';
import type { MonsterKind } from '../../../../content/schema/creatures.ts';
import { distance } from '../../../../kernel/geometry.ts';
import type { Command } from '../../../../protocol/commands.ts';
import { VIEW_TILES } from '../../../../protocol/views.ts';
import type { Bot } from '../../../../sim/bots/pilot/bot.ts';
import { knownAbilityWith } from '../../../../sim/bots/pilot/combat/playbook.ts';
import { assume, attempt, errand, pause } from '../../../../sim/bots/pilot/errands/steps.ts';
import type { SeenCharacter } from '../../../../sim/zone/views/bot-context.ts';
import { answerTo, partySeenBy, reasonToDecline, wordsOfDecline } from '../../../parties/index.ts';
import { STANDING_ORDERS } from '../../planner/orders.ts';
import { reply } from '../../reply.ts';
import type { Address, Conversation, Hearing, Reply } from '../../state.ts';
import { beginLeading, dropFavour, meet } from '../favours.ts';
import { whereIs } from './world.ts';

const REST_SECONDS = 30;

export function agreeToJoin(bot: Bot, { speaker, understanding: { meaning } }: Hearing): Reply {
  const { context, self, pilot } = bot;
  const party = partySeenBy(context);
  const agreed = reply(meaning === 'ask-help' ? 'answer.yes.help' : 'answer.yes.join', 'it is free, and willing');
  if (party?.members.some(({ id }) => id === speaker.id)) {
    pilot.ownOrder = { order: 'follow', party: party.id, at: context.tick };
    return agreed;
  }
  if (pilot.orders.intent === 'siege') return reply('answer.no.busy', 'it is called up for the siege');
  // It is slower to turn down someone in need.
  const excuse = reasonToDecline(bot, speaker.id, self.life === 'alive');
  if (
    excuse &&
    (meaning !== 'ask-help' || excuse === 'inside' || excuse === 'dead' || reasonToDecline(bot, speaker.id, true))
  )
    return { ...wordsOfDecline(bot, speaker.id, excuse), reason: `it declines: ${excuse}` };
  bot.tellPlanner({ type: 'promise', bot: self.id, person: speaker.id });
  return agreed;
}

function cast(bot: Bot, hearing: Hearing, spell: Ability, patient: SeenCharacter): void {
  const command = { type: 'ability', ability: spell.id, target: patient.id } as const;
  if (!bot.context.send(command)) return;
  const at = { map: patient.map, x: patient.x, y: patient.y };
  meet(
    bot,
    { ...hearing, at, speaker: { ...hearing.speaker, id: patient.id, name: patient.name } },
    2,
    errand(`tending ${patient.name}`, pause(bot, 1, 2), attempt(command)),
  );
}

function patientOf({ context }: Bot, { speaker, understanding }: Hearing): { id: number } {
  return context.team?.members.find(({ name }) => name === understanding.patient) ?? speaker;
}

function heal(bot: Bot, hearing: Hearing): Reply {
  const spell = knownAbilityWith(bot, 'heal');
  const patient = bot.context.companion(patientOf(bot, hearing).id);
  if (spell?.target !== 'ally') return reply('answer.no.cannot-heal', 'it has no such spell');
  if (!patient) return reply('answer.no.far', 'the speaker is on another map', { place: bot.context.map.name });
  if (patient.life !== 'alive') return revive(bot, hearing);
  if (patient.health >= patient.maxHealth)
    return patient.id === hearing.speaker.id
      ? reply('answer.no.unhurt', 'the speaker is unhurt')
      : reply('answer.no.unhurt.other', 'the patient is unhurt', { name: patient.name });
  if (spell.mana > bot.self.mana) return reply('answer.no.mana', 'it is out of mana');
  cast(bot, hearing, spell, patient);
  return reply('answer.order.heal', 'the speaker is hurt', { name: patient.name });
}

function revive(bot: Bot, hearing: Hearing): Reply {
  const { context, self } = bot;
  const spell = knownAbilityWith(bot, 'revive');
  const members = [patientOf(bot, hearing), ...(context.team?.members ?? [])].flatMap(
    ({ id }) => context.companion(id) ?? [],
  );
  const patient = members.find(({ life }) => life === 'dead');
  if (!spell) return reply('answer.no.cannot-revive', 'it has no such spell');
  if (!patient) return reply('answer.no.nobody-dead', 'no member lies dead on its map');
  const isUnderWay = self.task?.target === patient.id;
  if (!isUnderWay && spell.mana > self.mana) return reply('answer.no.mana', 'it is out of mana');
  if (!isUnderWay) cast(bot, hearing, spell, patient);
  return reply('answer.order.revive', 'a member lies dead', { name: patient.name });
}

function go(bot: Bot, hearing: Hearing, thread: Conversation | undefined): Reply {
  const { item, place, who, amenity } = hearing.understanding;
  const isRole = who !== undefined && !bot.context.content.npcs.has(who) && !bot.context.content.monsters.has(who);
  if (!(item ?? place ?? amenity) && (isRole || !who))
    return thread?.landmark
      ? beginLeading(bot, hearing, thread.landmark)
      : reply('answer.lead.where', 'the line names no place');
  const told = whereIs(bot, { ...hearing, understanding: { ...hearing.understanding, who: isRole ? undefined : who } });
  return told.landmark ? beginLeading(bot, hearing, told.landmark) : told;
}

function attackNearest(bot: Bot, { speaker, at }: Hearing, kind: MonsterKind, tellsAll: boolean): Reply {
  const [enemy] = bot.context
    .monstersNear()
    .filter(({ id, monster }) => monster === kind.id && bot.context.enemy(id))
    .sort((a, b) => distance(a, at) - distance(b, at));
  if (!enemy) return reply('answer.no.such-enemy', `it sees no ${kind.name}`, { monster: kind.name });
  const onBehalf = (command: Command): void =>
    bot.tellPlanner({ type: 'on-behalf', bot: bot.self.id, person: speaker.id, command });
  onBehalf({ type: 'select', target: enemy.id });
  if (tellsAll) onBehalf({ type: 'order', order: 'attack' });
  return reply('answer.order.attack', `its leader has ordered an attack on the ${kind.name}`);
}

/** Its planner has seen to it that the speaker may give this order, if they are in one party. */
export function obey(
  bot: Bot,
  hearing: Hearing,
  { isForAll, speaks }: Address,
  thread: Conversation | undefined,
): Reply {
  const { context, pilot } = bot;
  const {
    speaker,
    understanding: { meaning, who },
  } = hearing;
  const party = partySeenBy(context);
  const isMember = party?.members.some(({ id }) => id === speaker.id);
  if (meaning === 'order-go' || (meaning === 'order-lead' && !isMember)) return go(bot, hearing, thread);
  if (!party || !isMember) {
    const wasLeading = meaning === 'order-stay' && dropFavour(bot, speaker.id);
    return wasLeading
      ? reply('answer.no.plain', 'it stops leading')
      : reply('answer.no.not-in-party', 'the speaker is not in its party');
  }
  if (meaning === 'order-heal') return heal(bot, hearing);
  if (meaning === 'order-revive') return revive(bot, hearing);
  dropFavour(bot, speaker.id);
  if (meaning === 'order-rest') {
    meet(
      bot,
      hearing,
      VIEW_TILES,
      errand('taking a rest', assume('sit'), pause(bot, REST_SECONDS, REST_SECONDS), assume('stand')),
    );
    return reply('answer.order.rest', 'a member has asked for a rest');
  }
  const order = STANDING_ORDERS[meaning];
  if (!order) {
    // By way of its planner, so that its answer is still heard in the party.
    bot.tellPlanner({ type: 'on-behalf', bot: bot.self.id, person: bot.self.id, command: { type: 'leave' } });
    return reply('answer.order.leave', 'its leader has sent it away');
  }
  if (!isForAll) pilot.ownOrder = { order, party: party.id, at: context.tick };
  const kind = order === 'attack' ? context.content.monsters.get(who ?? '') : undefined;
  if (kind) return attackNearest(bot, hearing, kind, isForAll && speaks);
  const { key, values } = answerTo(bot, { order, leader: party.leader });
  return { key, values, reason: `its leader has ordered "${order}"` };
}
