// What a bot does as a guild's master: it registers, hands in marks, sets taxes, and has the castle kept up.

import { isOuting } from '../../../content/schema/bots.ts';
import type { Siege } from '../../../content/schema/siege.ts';
import { ticks } from '../../../kernel/time.ts';
import { countIn } from '../../../rules/bag.ts';
import { goalOf } from '../../../sim/bots/orders.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import type { Guild } from '../../guilds/index.ts';
import { TAXES, type Tax } from '../protocol/castle.ts';
import { nextWork } from '../rules/works-plan.ts';
import { fundsOf, holdsCastle } from './call-up.ts';

const MOST_MARKS = 25;
const WORTH_FETCHING = 50_000;
/** An officer who has drawn the price needs a moment to pay it, though the bank can no longer afford it. */
const STAYS_ON = ticks(20);

export function pursueClaim(planner: Planner, { registration }: Siege, guild: Guild, master: BotRecord): void {
  const { state, registrations } = planner.realm.state.siege;
  const entry = registrations.find((candidate) => candidate.guild === guild.id);
  if (guild.alliance !== guild.id || holdsCastle(planner.realm, guild)) return;
  if (state === 'RegisterGuild' && !entry) planner.command(master, { type: 'siege-register' });
  if (state !== 'RegisterMark' || !entry || entry.marks >= MOST_MARKS) return;
  // It hands in the one that it drew last time.
  planner.command(master, { type: 'siege-mark' });
  if (countIn(guild.bank.items, registration.mark) === 0) return;
  planner.command(master, { type: 'guild-withdraw', zen: 0, items: [{ item: registration.mark, count: 1 }] });
}

/** Dues and prizes come in whether or not there is a castle to spend them on. */
export function drawSurplus(planner: Planner, { bank }: Guild, master: BotRecord): void {
  const zen = bank.zen - planner.settings.guilds.warChest;
  if (zen >= WORTH_FETCHING) planner.command(master, { type: 'guild-withdraw', zen, items: [] });
}

/** The less sociable the master, the higher. */
function taxesOf({ taxes }: Siege, { personality }: BotRecord): Record<Tax, number> {
  const percent = Math.ceil(taxes.mostPercent * (1 - personality.sociability));
  return {
    shop: Math.max(percent, Math.min(1, taxes.mostPercent)),
    repairs: percent,
    hunt: Math.min(taxes.feeStep, taxes.mostFee),
  };
}

export function govern(planner: Planner, siege: Siege, guild: Guild, master: BotRecord): void {
  const book = planner.realm.state.siege;
  // While End lasts, the attackers are still walking out through the breach.
  if (book.state === 'Start' || book.state === 'End') return;
  const wanted = taxesOf(siege, master);
  for (const tax of TAXES)
    if (book.taxes[tax] !== wanted[tax]) planner.command(master, { type: 'castle-tax', tax, value: wanted[tax] });
  if (!book.huntOpen) planner.command(master, { type: 'castle-hunt', open: true });
  if (book.treasury >= WORTH_FETCHING) planner.command(master, { type: 'castle-withdraw', zen: book.treasury });
  sendSteward(planner, siege, guild);
}

/** The first officer who is a bot, and at nobody else's service. */
function sendSteward(planner: Planner, siege: Siege, guild: Guild): void {
  const { realm } = planner;
  const officers = [guild.master, ...guild.assistants].flatMap((id) => planner.get(id) ?? []);
  const steward = officers.find(
    ({ id, manual, membership, own }) =>
      realm.roster.get(id)?.zone &&
      !(own && isOuting(goalOf(own).intent)) &&
      (!manual || manual.intent === 'siege') &&
      !membership?.servedPerson,
  );
  if (steward && nextWork(siege, realm.state.siege.works, fundsOf(siege, guild), realm.state.battles.fallen))
    steward.keepsCastleUntil = realm.tick + STAYS_ON;
  for (const officer of officers)
    if (officer.orders?.duty?.funds || realm.tick < officer.keepsCastleUntil) planner.review(officer);
}
