import type { SiegeState } from '../../../../src/content/schema/siege.ts';
import type { GameEvent } from '../../../../src/protocol/events.ts';
import type { Line } from '../../messages/line.ts';
import { ARMY_TEXT, REPORT_TEXT, SIEGE_TEXT } from './text/text.ts';

const { events: LABELS, castle, work } = SIEGE_TEXT;
const OPENINGS: Partial<Record<SiegeState, string>> = LABELS.states;

function verdict({ guild, taken, contested, calledOff }: Extract<GameEvent, { type: 'SIEGE_ENDED' }>): string {
  if (calledOff) return LABELS.calledOff;
  if (!contested && !taken) return LABELS.uncontested;
  if (guild === null) return LABELS.unwon;
  return taken ? LABELS.won(guild) : LABELS.kept(guild);
}

function calendarText(event: GameEvent, reader: string): string | null {
  switch (event.type) {
    case 'SIEGE_STATE':
      return OPENINGS[event.state] ?? null;
    case 'SIEGE_NOTICE':
      if (event.state === 'Ready') return LABELS.beginsIn(event.minutes);
      return LABELS.notice(SIEGE_TEXT.states[event.state], event.minutes);
    case 'SIEGE_REGISTERED':
    case 'SIEGE_WITHDRAWN':
      return LABELS[event.type](event.guild);
    case 'SIEGE_MARK':
      // Marks come one at a time, and the siege's window keeps the count.
      return event.actor === reader ? LABELS.mark(event.guild, event.marks) : null;
    case 'SIEGE_SIDE':
      return LABELS.side(event.guild, event.side);
    case 'SIEGE_ENLISTED':
      return event.actor === reader ? LABELS.youEnlist(event.side) : null;
    case 'SIEGE_ENDED':
      return verdict(event);
    case 'SIEGE_REPORT':
      return REPORT_TEXT.ready(event.number);
    case 'SIEGE_TURNOUT':
      return event.defenders + event.attackers > 0 ? LABELS.turnout(event.defenders, event.attackers) : null;
    default:
      return null;
  }
}

function orderText({ actor, order, x, y, squad }: Extract<GameEvent, { type: 'SIEGE_ORDER' }>): string {
  const name = order && SIEGE_TEXT.orders[order];
  if (squad === undefined) return name ? LABELS.order(actor, name, x, y) : LABELS.orderLifted(actor);
  return name ? ARMY_TEXT.events.order(actor, squad, name, x, y) : ARMY_TEXT.events.orderLifted(actor, squad);
}

function armyText(event: GameEvent): string | null {
  const { events, plans, planSummaries, reasons } = ARMY_TEXT;
  switch (event.type) {
    case 'SIEGE_ORDER':
      return orderText(event);
    case 'SIEGE_PLAN':
      return events.plan(plans[event.plan], planSummaries[event.plan], reasons[event.reason]);
    case 'SIEGE_TRUCE':
      return events[event.change](event.side, event.other);
    default:
      return null;
  }
}

function battleText(event: GameEvent, reader: string): string | null {
  const { actor } = event;
  switch (event.type) {
    case 'STRUCTURE_DESTROYED':
      return LABELS.destroyed(work(event));
    case 'GATE_MOVED':
      // Defenders work their levers all through a battle, and the panel shows which gates are open.
      return actor === reader
        ? LABELS.gateMoved(actor, work({ kind: 'gate', number: event.number }), event.open)
        : null;
    case 'SWITCH_CHANGED':
      return event.held ? LABELS.switchTaken(actor, event.number, event.side) : LABELS.switchLeft(actor, event.number);
    case 'CROWN_TAKEN':
      return LABELS.crownTaken(actor);
    case 'CROWN_FAILED':
      return actor === reader ? LABELS.youFail : LABELS.crownFailed(actor);
    case 'CROWN_CAPTURED':
      return LABELS.captured(actor, event.guild);
    case 'LIFE_STONE_PLACED':
      return LABELS.stonePlaced(actor, event.guild);
    case 'LIFE_STONE_DESTROYED':
      return LABELS.stoneDestroyed(event.guild);
    case 'HUNT_BARRED':
      return actor === reader ? LABELS.huntBarred : null;
    case 'PUT_OUT':
      return actor === reader ? LABELS.putOut : null;
    default:
      return null;
  }
}

function upkeepText(event: GameEvent, reader: string): string | null {
  const { actor } = event;
  switch (event.type) {
    case 'STRUCTURE_BOUGHT':
    case 'STRUCTURE_REPAIRED':
      return LABELS[event.type](actor, work(event), castle.price(event.zen, 0));
    case 'STRUCTURE_UPGRADED': {
      const price = castle.price(event.zen, event.jewels);
      return LABELS.upgraded(actor, work(event), castle.upgrades[event.upgrade], event.level, price);
    }
    case 'TAX_SET':
      return LABELS.taxSet(actor, castle.taxes[event.tax], castle.rate(event.tax, event.value));
    case 'HUNT_OPENED':
      return LABELS.hunt(actor, event.open);
    case 'TAX_PAID':
      // A vendor's tax is part of the price in the purchase's own line.
      return actor === reader && event.tax === 'hunt' ? LABELS.feePaid(event.zen) : null;
    case 'TREASURY_WITHDRAWAL':
      return LABELS.withdrawal(actor, event.zen);
    default:
      return null;
  }
}

function isMomentous(event: GameEvent): boolean {
  if (event.type === 'SIEGE_STATE') return event.state === 'Start';
  if (event.type === 'SIEGE_ENDED') return event.contested || event.calledOff;
  if (event.type === 'SIEGE_TRUCE') return event.change === 'betrayed';
  return event.type === 'STRUCTURE_DESTROYED' || event.type === 'CROWN_CAPTURED';
}

function topicOf(event: GameEvent): string | undefined {
  if (event.type === 'SWITCH_CHANGED') return `switch ${event.number}`;
  if (event.type === 'SIEGE_ORDER' && event.squad !== undefined) return `squad ${event.squad}`;
  return event.type === 'CROWN_TAKEN' || event.type === 'CROWN_FAILED' ? 'crown' : undefined;
}

/** How news of the siege and the castle reads; null for any other event. */
export function siegeLine(event: GameEvent, reader: string): Line | null {
  const text = calendarText(event, reader) ?? armyText(event) ?? battleText(event, reader) ?? upkeepText(event, reader);
  return text === null ? null : { tone: 'siege', text, banner: isMomentous(event), topic: topicOf(event) };
}
