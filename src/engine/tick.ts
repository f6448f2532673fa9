// The phases of a tick.
import { takeReport } from '../bots/planner/groups/rounds.ts';
import { entryOf } from '../content/content.ts';
import { createRandom, shuffled } from '../kernel/random.ts';
import type { Cue } from '../protocol/events.ts';
import type { Input } from '../protocol/inputs.ts';
import { emptyOutbox, type Placement, reply } from '../protocol/messages.ts';
import { accepted } from '../protocol/refusals.ts';
import { receive } from '../realm/inbox.ts';
import { answerForAbsent } from '../realm/offline.ts';
import { trackArrival } from '../realm/presence.ts';
import { addLedger } from '../rules/ledger.ts';
import { createZone } from '../zone/opening.ts';
import type { TickOutput } from './api.ts';
import type { Calendar } from './calendar.ts';
import type { HeadOffice } from './head-office.ts';
import type { Mail, SiteMail } from './mail.ts';
import { Site, type SiteOutput } from './site.ts';

export interface Submission {
  ticket: number;
  input: Input;
}

/** Every owner, and what is on its way between them. */
export interface World {
  readonly calendar: Calendar;
  readonly office: HeadOffice;
  /** By zone, in the order in which their output is collected. */
  readonly sites: Map<string, Site>;
  mail: Mail[];
  submissions: Submission[];
}

type Inboxes = Map<string, SiteMail[]>;

export function runTick(world: World, scramble: boolean): TickOutput {
  world.calendar.advance();
  world.office.realm.tick = world.calendar.tick;
  world.office.realm.clock = world.calendar.clock;
  const mail = scramble ? world.mail.map((message) => structuredClone(message)) : world.mail;
  const inboxes: Inboxes = new Map();
  const letters = sortMail(world, mail, inboxes);
  takeInputs(world, letters);
  forwardToCharacters(world.office, letters, inboxes);
  world.office.confer();
  const outputs = stepSites(world, inboxes, scramble);
  return collect(world, outputs);
}

type Letter = Extract<SiteMail, { who: number }>;

/** Hands the realm its own mail, and returns what is addressed to characters. By then the realm knows where they all are. */
function sortMail(world: World, mail: readonly Mail[], inboxes: Inboxes): Letter[] {
  const { realm, planner } = world.office;
  const letters: Letter[] = [];
  for (const message of mail) {
    if (message.type === 'arrive') {
      trackArrival(realm, message);
      post(inboxes, message.zone, message);
    } else if (message.type === 'open-zone' || message.type === 'close-zone') place(world, message);
    else if ('zone' in message) post(inboxes, message.zone, message);
    else if ('bot' in message) takeReport(planner, message);
    else if ('who' in message) letters.push(message);
    else receive(realm, message);
  }
  return letters;
}

/** Starts or stops the zone of a copy. What was won in it stays on the realm's books. */
function place({ sites, office: { realm }, calendar }: World, order: Placement): void {
  if (order.type === 'open-zone') {
    const zone = createZone(
      realm,
      entryOf(realm.content.maps, order.map),
      order.copy,
      calendar.seed,
      calendar.tick - 1,
    );
    sites.set(order.zone, new Site(zone));
    return;
  }
  const ledger = sites.get(order.zone)?.zone.state.ledger;
  if (ledger) addLedger(realm.state.ledger, ledger);
  sites.delete(order.zone);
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

const NO_MAIL: readonly SiteMail[] = [];

function stepSites({ calendar, sites }: World, inboxes: Inboxes, scramble: boolean): Map<string, SiteOutput> {
  const { tick } = calendar;
  const outputs = new Map<string, SiteOutput>();
  for (const [id, site] of scramble ? shuffled(createRandom(tick, 'scramble'), [...sites]) : sites) {
    outputs.set(id, site.step(tick, inboxes.get(id) ?? NO_MAIL));
  }
  return outputs;
}

/** In a fixed order: the realm, the planner, and then each site. */
export function collect(world: World, outputs: ReadonlyMap<string, SiteOutput>): TickOutput {
  const { realm, planner } = world.office;
  const { replies } = realm.outbox;
  const mail: Mail[] = [...realm.outbox.messages, ...planner.outbox.messages];
  const announcements = realm.outbox.announcements.concat(planner.outbox.announcements);
  const cues = new Map<string, readonly Cue[]>();
  realm.outbox = emptyOutbox();
  planner.outbox = { messages: [], announcements: [] };
  for (const id of world.sites.keys()) {
    const output = outputs.get(id);
    if (!output) continue;
    for (const message of output.mail) mail.push(message);
    for (const announcement of output.announcements) announcements.push(announcement);
    for (const answer of output.replies) replies.push(answer);
    if (output.cues.length > 0) cues.set(id, output.cues);
  }
  world.mail = mail;
  return { announcements, replies, cues };
}
