// The phases of a tick.
import { takeReport } from '../bots/planner/groups/rounds.ts';
import { ticks } from '../kernel/time.ts';
import { emptyOutbox, reply } from '../protocol/messages.ts';
import { accepted } from '../protocol/refusals.ts';
import { vacateAnnexes } from '../realm/annexes.ts';
import { receive } from '../realm/inbox.ts';
import { answerForAbsent } from '../realm/offline.ts';
import { sendGoods } from '../realm/parcels.ts';
import { trackArrival } from '../realm/presence.ts';
import { nameOf, tell } from '../realm/realm.ts';
import { decreeOf } from '../realm/siege/decrees.ts';
import { addLedger } from '../rules/ledger.ts';
import { firstDecree } from '../rules/siege.ts';
import { takeUnclaimedLoot } from '../zone/goods/unclaimed-loot.ts';
import type { Founding } from '../zone/opening.ts';
import type { TickOutput } from './api.ts';
import type { Calendar } from './calendar.ts';
import type { HeadOffice } from './head-office.ts';
import type { Mail, SiteMail, Submission } from './mail.ts';
import type { Sites } from './placement/sites.ts';
import type { SiteOutput } from './site.ts';
import type { Stopwatch } from './stopwatch.ts';

const TIDIES_EVERY = ticks(60);
const BALANCES_EVERY = ticks(5);

/** Every owner, and what is on its way between them. */
export interface World {
  readonly calendar: Calendar;
  readonly office: HeadOffice;
  readonly sites: Sites;
  mail: Mail[];
  submissions: Submission[];
}

type Inboxes = Map<string, SiteMail[]>;

export function runTick(world: World, stopwatch: Stopwatch, scramble: boolean): TickOutput {
  const { calendar, office, sites } = world;
  stopwatch.start();
  if (calendar.tick % BALANCES_EVERY === BALANCES_EVERY - 1) sites.rebalance();
  calendar.advance();
  office.realm.tick = calendar.tick;
  office.realm.clock = calendar.clock;
  const mail = scramble ? world.mail.map((message) => structuredClone(message)) : world.mail;
  const inboxes: Inboxes = new Map();
  const letters = sortMail(world, mail, inboxes);
  const actors = world.submissions.flatMap(({ input }) => (input.type === 'command' ? input.who : []));
  takeInputs(world, letters);
  forwardToCharacters(office, letters, inboxes);
  if (calendar.tick % TIDIES_EVERY === 0) for (const zone of vacateAnnexes(office.realm)) closeZone(world, zone);
  // Nothing that the realm decides now reaches a zone before the next tick, so both can work at once.
  const outputs = sites.begin(calendar.tick, inboxes, scramble);
  stopwatch.lap('mail');
  office.confer();
  stopwatch.lap('realm');
  const { announcements, replies } = collect(world, outputs().values());
  stopwatch.lap('zones');
  return { announcements, replies, actors };
}

type Letter = Extract<SiteMail, { who: number }>;

/** Hands the realm its own mail, and returns what is addressed to characters. By then the realm knows where they all are. */
function sortMail(world: World, mail: readonly Mail[], inboxes: Inboxes): Letter[] {
  const { realm, planner } = world.office;
  const letters: Letter[] = [];
  for (const message of mail) {
    if (message.type === 'arrive') {
      const zone = trackArrival(realm, message);
      if (!world.sites.hostOf(zone) && realm.state.annexes.includes(zone))
        openZone(world, { id: zone, map: message.character.map, copy: null, decree: decreeOf(realm.state) });
      post(inboxes, zone, message);
    } else if (message.type === 'open-zone')
      openZone(world, { id: message.zone, map: message.map, copy: message.copy, decree: firstDecree() });
    else if (message.type === 'close-zone') closeZone(world, message.zone);
    else if ('zone' in message) post(inboxes, message.zone, message);
    else if ('bot' in message) takeReport(planner, message);
    else if ('who' in message) letters.push(message);
    else receive(realm, message);
  }
  return letters;
}

function openZone({ sites, calendar }: World, terms: Omit<Founding, 'seed' | 'tick'>): void {
  sites.open({ ...terms, seed: calendar.seed, tick: calendar.tick - 1 });
}

/** What was won in it stays on the realm's books, and people are sent the loot that they left. */
function closeZone({ sites, office: { realm, planner } }: World, id: string): void {
  const zone = sites.close(id)?.zone;
  if (!zone) return;
  addLedger(realm.state.ledger, zone.ledger);
  const isPerson = (owner: number): boolean => realm.roster.get(owner) !== undefined && !planner.get(owner);
  const deliveries = takeUnclaimedLoot(realm.state.ledger, zone.monsters, isPerson);
  for (const owner of new Set(deliveries.map(({ to }) => to)))
    tell(realm, [owner], { type: 'LOOT_SENT', actor: nameOf(realm, owner), map: zone.map });
  for (const { to, goods } of deliveries) sendGoods(realm, to, goods, null);
}

function takeInputs(world: World, letters: Letter[]): void {
  for (const { input, ticket } of world.submissions) {
    if (input.type === 'command' || input.type === 'stage' || input.type === 'logout')
      letters.push({ ...input, ticket });
    else world.office.accept(input, ticket);
  }
  world.submissions = [];
}

function forwardToCharacters({ realm }: HeadOffice, letters: readonly Letter[], inboxes: Inboxes): void {
  for (const letter of letters) {
    const zone = realm.roster.get(letter.who)?.zone;
    if (zone) post(inboxes, zone, letter);
    // A bot that has gone offline gets its orders when it is back.
    else if (letter.type === 'assign') reply(realm.outbox, letter.ticket, accepted());
    else answerForAbsent(realm, letter);
  }
}

function post(inboxes: Inboxes, zone: string, message: SiteMail): void {
  const inbox = inboxes.get(zone);
  if (inbox) inbox.push(message);
  else inboxes.set(zone, [message]);
}

/** In a fixed order: the realm, the planner, and then each site. */
export function collect(world: World, outputs: Iterable<SiteOutput>): Omit<TickOutput, 'actors'> {
  const { realm, planner } = world.office;
  const { replies } = realm.outbox;
  const mail: Mail[] = [...realm.outbox.messages, ...planner.outbox.messages];
  const announcements = realm.outbox.announcements.concat(planner.outbox.announcements);
  realm.outbox = emptyOutbox();
  planner.outbox = { messages: [], announcements: [] };
  for (const output of outputs) {
    for (const message of output.mail) mail.push(message);
    for (const announcement of output.announcements) announcements.push(announcement);
    for (const answer of output.replies) replies.push(answer);
  }
  world.mail = mail;
  return { announcements, replies };
}
