// A bot tells people what a boss asks: before the fight, after a wipe, and when it is asked.
import type { Content } from '../../../content/content.ts';
import { entryOf } from '../../../content/content.ts';
import { MECHANICS, type MonsterKind } from '../../../content/schema/creatures.ts';
import type { WorldMap } from '../../../content/world-map.ts';
import { nearest } from '../../../kernel/geometry.ts';
import { TRIVIAL_LEVEL_GAP } from '../../../rules/levels.ts';
import { isBoss } from '../../../rules/ranks.ts';
import { mapOf } from '../../../sim/bots/orders.ts';
import type { Bot } from '../../../sim/bots/pilot/bot.ts';
import type { PilotHooks } from '../../../sim/bots/pilot/rules.ts';
import { line, sayShortly } from '../../../sim/bots/pilot/social/speech.ts';
import type { SeenMonster } from '../../../sim/zone/views/bot-context.ts';
import { reply } from '../../talk/index.ts';

const EXPLAINS_WITHIN = 16;
const SLOTS = ['first', 'second', 'third', 'fourth'] as const;
/** Nobody needs to be told of these, unless there is nothing else. */
const PLAIN = ['stomp', 'cleave', 'pulse', 'enrage'];

function tacticsFor({ name, mechanics }: MonsterKind): Record<string, string> | undefined {
  const kinds = [...new Set(mechanics.map(({ type }) => type))]
    .filter((type) => MECHANICS.some((known) => known === type))
    .sort((a, b) => Number(PLAIN.includes(a)) - Number(PLAIN.includes(b)));
  if (kinds.length === 0) return undefined;
  return { monster: name, ...Object.fromEntries(SLOTS.map((slot, index) => [slot, kinds[index] ?? ''])) };
}

function bossNear({ context, self }: Bot, tiles?: number): SeenMonster | undefined {
  const isLivingBoss = ({ monster, life }: SeenMonster): boolean =>
    life === 'alive' && context.content.monsters.get(monster)?.rank === 'boss';
  return nearest(self, context.monstersNear(tiles).filter(isLivingBoss));
}

export function explainBoss(bot: Bot): void {
  const { context, shared, settings } = bot;
  const people = context.team?.members
    .filter(({ id }) => !bot.peer(id))
    .flatMap(({ id }) => context.companion(id) ?? []);
  const boss = people?.length && settings.chatter > 0 ? bossNear(bot, EXPLAINS_WITHIN) : undefined;
  if (!boss || !people?.some(({ level }) => level < boss.level + TRIVIAL_LEVEL_GAP)) return;
  const wipes = context.look(({ state }) => state.copy?.wipes ?? 0);
  if (shared.explained.some((each) => each.boss === boss.id && each.wipes === wipes)) return;
  shared.explained = [...shared.explained.filter((each) => each.boss !== boss.id), { boss: boss.id, wipes }];
  const tactics = tacticsFor(entryOf(context.content.monsters, boss.monster));
  if (tactics) sayShortly(bot, line('answer.boss.tactics', tactics, 'party'));
}

function bossesOf({ monsters }: Content, map: WorldMap | undefined): MonsterKind[] {
  return map?.spawns.flatMap(({ monster }) => monsters.get(monster) ?? []).filter(isBoss) ?? [];
}

export const tellOfBosses: PilotHooks['replyTo'] = (bot, { understanding: { meaning, who = '', place } }) => {
  if (meaning !== 'ask-boss') return undefined;
  const { content, map } = bot.context;
  const named = content.monsters.get(who) ?? bossesOf(content, content.maps.get(mapOf(place ?? '')))[0];
  const slain = bot.context.look(({ state }) => state.copy?.slain.length);
  const next = content.monsters.get(bossNear(bot)?.monster ?? '') ?? bossesOf(content, map)[slain ?? -1];
  const boss = named ?? next;
  if (!boss) return reply('answer.boss.which', 'the line names no boss, and none is near');
  const tactics = tacticsFor(boss);
  return tactics
    ? { ...reply('answer.boss.tactics', 'those are its mechanics', tactics), subject: { who: boss.id } }
    : reply('answer.boss.plain', 'it has no mechanics', { monster: boss.name });
};
