// Bots found guilds, fill them, and answer invitations.
import type { Siege } from '../../../content/schema/siege.ts';
import type { Settings } from '../../../content/settings.ts';
import { DAY_MS, TICK_MS } from '../../../kernel/time.ts';
import type { CharacterSummary } from '../../../protocol/bodies.ts';
import { NO_GUILD } from '../../../protocol/guilds.ts';
import { SIDES } from '../../../protocol/siege.ts';
import { objectionToChosenName } from '../../../rules/lookalikes.ts';
import type { GuildRecord } from '../bulletin.ts';
import type { Planner } from '../planner.ts';
import type { BotRecord } from '../state.ts';

/** Guilds take no more than this share of those who are fit for a siege, which leaves the rest to raid. */
const MOST_IN_GUILDS = 0.65;
export const ASSISTANTS = 2;
const INVITATIONS_A_ROUND = 6;
/** People are left to find their feet first. */
const COURTED_FROM_LEVEL = 10;

/** A guild on its own would have nobody to fight. */
export function guildsWanted(siege: Siege, { count, size }: Settings['bots']['guilds'], fit: number): number {
  const wanted = Math.min(count, siege.guildNames.length, Math.floor((fit * MOST_IN_GUILDS) / size));
  return wanted < 2 ? 0 : wanted;
}

/** The strongest first. Otherwise in the order of their ids, which keeps the roles mixed. */
export function byFitness<T extends { summary: CharacterSummary }>(siege: Siege, members: readonly T[]): T[] {
  return members
    .filter(({ summary }) => summary.level >= siege.registration.level)
    .sort((a, b) => b.summary.level - a.summary.level);
}

/** The first four guilds each make a side. Later ones join their alliances in turn. */
export function patronOf<T>(guilds: readonly T[], index: number): T | undefined {
  return index < SIDES.length ? undefined : guilds[index % SIDES.length];
}

export function botLedGuilds(planner: Planner): { guild: GuildRecord; master: BotRecord }[] {
  return planner.bulletin.guilds.flatMap((guild) => {
    const master = planner.bulletin.member(guild.master)?.zone ? planner.get(guild.master) : undefined;
    return master ? { guild, master } : [];
  });
}

export function answerGuildInvitations(planner: Planner): void {
  for (const { to, from, guild, applied } of planner.bulletin.guildInvitations) {
    const bot = planner.get(applied ? from : to);
    if (!bot) continue;
    if (applied) {
      planner.command(bot, { type: 'guild-admit', name: String(to), accept: true });
      continue;
    }
    planner.command(bot, { type: 'guild-answer', accept: true });
    if (!planner.get(from))
      planner.say(bot, 'answer.guild-joined', { guild: planner.bulletin.guild(guild)?.name ?? '' }, 'guild');
  }
}

export function buildGuilds(planner: Planner, siege: Siege): void {
  const { bulletin, settings } = planner;
  const led = botLedGuilds(planner);
  for (const { guild, master } of led) {
    const suitor = bulletin.guild(guild.suitors[0] ?? NO_GUILD);
    if (suitor) planner.command(master, { type: 'guild-ally', name: suitor.name });
  }
  const fit = byFitness(
    siege,
    bulletin.members.filter(({ summary, zone }) => zone && planner.get(summary.id)),
  );
  const wanted = guildsWanted(siege, settings.guilds, fit.length);
  if (wanted === 0 || bulletin.siege.state === 'Start') return;
  const free = fit.filter(({ guild }) => guild === NO_GUILD).map(({ summary }) => summary);
  led.forEach(({ guild, master }, index) => {
    recruit(planner, guild, master, free);
    const patron = patronOf(led, index);
    if (patron && guild.alliance === guild.id) planner.command(patron.master, { type: 'guild-ally', name: guild.name });
  });
  const founder = planner.get(free[0]?.id ?? 0);
  const taken = bulletin.guilds.map((guild) => guild.name);
  const name = siege.guildNames.find((candidate) => !objectionToChosenName(candidate, taken));
  const bots = bulletin.guilds.filter(({ master }) => planner.get(master)).length;
  if (founder && name && bots < wanted) planner.command(founder, { type: 'guild-found', name });
  courtSomeone(planner, led);
}

/** Takes those whom it invites out of `free`. */
function recruit(planner: Planner, guild: GuildRecord, master: BotRecord, free: CharacterSummary[]): void {
  const faction = planner.bulletin.member(master.id)?.summary.faction;
  const seats = Math.min(INVITATIONS_A_ROUND, planner.settings.guilds.size - guild.members.length);
  for (const guest of free.filter((other) => other.faction === faction).slice(0, Math.max(0, seats))) {
    free.splice(free.indexOf(guest), 1);
    planner.command(master, { type: 'guild-invite', name: guest.name });
  }
  const deputy = guild.members.find((id) => id !== master.id && planner.get(id) && !guild.assistants.includes(id));
  if (deputy && guild.assistants.length < ASSISTANTS)
    planner.command(master, { type: 'guild-rank', name: String(deputy), rank: 'assistant' });
}

/** A person is asked at most once a day, by the smallest guild of their faction. */
function courtSomeone(planner: Planner, led: ReturnType<typeof botLedGuilds>): void {
  const { bulletin, state } = planner;
  for (const [id, asked] of Object.entries(state.courted))
    if (bulletin.tick - asked >= DAY_MS / TICK_MS) delete state.courted[Number(id)];
  const person = bulletin.members.find(({ summary: { id, level }, zone, guild }) => {
    const due = state.courted[id] === undefined;
    return zone && guild === NO_GUILD && level >= COURTED_FROM_LEVEL && due && !planner.get(id);
  })?.summary;
  if (!person) return;
  state.courted[person.id] = bulletin.tick;
  const [host] = led
    .filter(({ master }) => bulletin.member(master.id)?.summary.faction === person.faction)
    .sort((a, b) => a.guild.members.length - b.guild.members.length);
  if (!host) return;
  planner.say(host.master, 'answer.recruit', { guild: host.guild.name }, 'whisper', person.name);
  planner.command(host.master, { type: 'guild-invite', name: person.name });
}
