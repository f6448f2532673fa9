// Need or greed.
import { entryOf } from '../../content/content.ts';
import { between } from '../../kernel/random.ts';
import { removeFrom } from '../../kernel/sorted.ts';
import { ticks } from '../../kernel/time.ts';
import type { Character } from '../../protocol/bodies.ts';
import type { Goods } from '../../protocol/goods.ts';
import { isUpgrade } from '../../rules/gear.ts';
import { fitsInto, shift } from '../../rules/goods.ts';
import { recordGoods } from '../../rules/ledger.ts';
import type { Rule } from '../../sim/zone/commands/check.ts';
import { announce, type Zone } from '../../sim/zone/zone.ts';
import { reportDeed } from '../ties/index.ts';
import { type Choice, ROLL_SECONDS, type RollView } from './protocol.ts';
import type { Entrant, Roll } from './state.ts';

/** Outside a dungeon or raid, a run is taken to last this long. */
const RUN_OUTSIDE = ticks(1800);
const WON_COOLDOWN_KEY = 'loot/won';

export function beginRoll(zone: Zone, item: string, team: readonly Character[]): void {
  const entrants = team.map((member): Entrant => {
    const { id, name } = member;
    return { id, name, choice: null, isUpgrade: isUpgrade(zone.content, member, entryOf(zone.content.items, item)) };
  });
  zone.state.rolls.push({ id: zone.state.nextId++, item, endsAt: zone.tick + ticks(ROLL_SECONDS), entrants });
  announce(zone, { type: 'LOOT_OFFERED', actor: '', item }, { kind: 'characters', ids: team.map(({ id }) => id) });
  for (const { id } of team) zone.notices.push({ type: 'roll', to: id });
}

/** Common gear and materials are not worth a roll. */
export function rollIfWorthIt(zone: Zone, id: string, team: readonly Character[]): boolean {
  const item = entryOf(zone.content.items, id);
  const isWorthIt = item.kind === 'gear' && item.quality !== 'common';
  if (isWorthIt) beginRoll(zone, id, team);
  return isWorthIt;
}

export const answerRoll: Rule<'roll'> = (zone, actor, command) => {
  const entrant = zone.state.rolls
    .filter(({ id }) => (command.roll ?? id) === id)
    .flatMap(({ entrants }) => entrants)
    .find(({ id, choice }) => id === actor.id && choice === null);
  if (!entrant) return 'no-roll';
  return () => {
    entrant.choice = command.choice;
  };
};

/** Into its bag if it is here and has room, and else as a parcel. */
export function award(zone: Zone, id: number, goods: Goods): void {
  const character = zone.bodies.character(id);
  recordGoods(zone.state.ledger, goods, 1);
  if (character && fitsInto(character.bag, goods)) shift(character, character.bag, goods, 1);
  else zone.outbox.messages.push({ type: 'undelivered', to: id, goods });
  zone.notices.push({ type: 'won', to: id });
}

function choiceOf({ choice, isUpgrade }: Entrant): Choice {
  return choice ?? (isUpgrade ? 'need' : 'greed');
}

function noteWin({ state, bodies, tick }: Zone, { id, isUpgrade }: Entrant): void {
  const [character, earlier] = [bodies.character(id), state.winners.find((winner) => winner.id === id)];
  if (character && !state.copy) character.cooldowns[WON_COOLDOWN_KEY] = tick + RUN_OUTSIDE;
  if (earlier) earlier.isServed ||= isUpgrade;
  else if (state.copy) state.winners.push({ id, isServed: isUpgrade });
}

function decide(zone: Zone, { item, entrants }: Roll): void {
  const audience = { kind: 'characters' as const, ids: entrants.map(({ id }) => id) };
  const roll = entrants.some((entrant) => choiceOf(entrant) === 'need') ? 'need' : 'greed';
  const [best] = entrants
    .filter((entrant) => choiceOf(entrant) === roll)
    .map((entrant) => ({ entrant, dice: between(zone.state.random, 1, 100) }))
    .sort((a, b) => b.dice - a.dice);
  if (!best) {
    announce(zone, { type: 'LOOT_PASSED', actor: '', item }, audience);
    return;
  }
  noteWin(zone, best.entrant);
  if (roll === 'need' && !best.entrant.isUpgrade)
    reportDeed(zone, best.entrant.id, audience.ids, 'greed', entryOf(zone.content.items, item).name);
  award(zone, best.entrant.id, { zen: 0, items: [{ item, count: 1 }] });
  announce(zone, { type: 'LOOT_WON', actor: best.entrant.name, item, roll, dice: best.dice }, audience);
}

/** Nobody waits for one who has left the zone. */
export function decideRolls(zone: Zone): void {
  for (const roll of [...zone.state.rolls]) {
    const isAwaited = ({ id, choice }: Entrant): boolean => choice === null && zone.bodies.character(id) !== undefined;
    if (zone.tick < roll.endsAt && roll.entrants.some(isAwaited)) continue;
    removeFrom(zone.state.rolls, roll);
    decide(zone, roll);
  }
}

function hasWon({ state, bodies, tick }: Zone, id: number): boolean {
  if (state.copy) return state.winners.some((winner) => winner.id === id);
  return tick < (bodies.character(id)?.cooldowns[WON_COOLDOWN_KEY] ?? 0);
}

export function rollsOf(zone: Zone, self: Readonly<Character>): RollView[] {
  return zone.state.rolls
    .filter(({ entrants }) => entrants.some(({ id }) => id === self.id))
    .map(({ id, item, endsAt, entrants }) => ({
      id,
      item,
      endsAt,
      entrants: entrants.map((each) => ({
        id: each.id,
        name: each.name,
        choice: each.choice,
        hasWon: hasWon(zone, each.id),
      })),
    }));
}
