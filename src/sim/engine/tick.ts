// The phases of a tick.

import { withFields } from '../../kernel/extensible.ts';
import { askAll } from '../../kernel/hooks.ts';
import { ticks } from '../../kernel/time.ts';
import type { GameEvent } from '../../protocol/events.ts';
import { emptyOutbox, reply } from '../../protocol/messages.ts';
import { accepted } from '../../protocol/refusals.ts';
import { addLedger } from '../../rules/ledger.ts';
import { forEachEvent, hear } from '../events.ts';
import { vacateAnnexes } from '../realm/annexes.ts';
import { receive } from '../realm/inbox.ts';
import { answerForAbsent } from '../realm/offline.ts';
import { sendGoods } from '../realm/parcels.ts';
import { trackArrival } from '../realm/presence.ts';
import { nameOf, tell } from '../realm/realm.ts';
import { takeUnclaimedLoot } from '../zone/goods/unclaimed-loot.ts';
import type { ZoneSpec } from '../zone/opening.ts';
import type { TickOutput } from './api.ts';
import type { Calendar } from './calendar.ts';
import type { RealmCoordinator } from './coordinator.ts';
import type { Mail, Submission, ZoneMail } from './mail.ts';
import { isPilotReport } from './mail.ts';
import type { ZoneRuntimes } from './placement/zone-runtimes.ts';
import type { Rules } from './rules.ts';
import type { Stopwatch } from './stopwatch.ts';
import type { ZoneOutput } from './zone-runtime.ts';

const TIDIES_EVERY = ticks(60);
const BALANCES_EVERY = ticks(5);

/** Every owner, and what is on its way between them. */
export interface World {
  readonly rules: Rules;
  readonly calendar: Calendar;
  readonly coordinator: RealmCoordinator;
  readonly zones: ZoneRuntimes;
  mail: Mail[];
  submissions: Submission[];
}

type Inboxes = Map<string, ZoneMail[]>;

export function runTick(world: World, stopwatch: Stopwatch, scramble: boolean): TickOutput {
  const { calendar, coordinator, zones } = world;
  stopwatch.start();
  if (calendar.tick % BALANCES_EVERY === BALANCES_EVERY - 1) zones.rebalance();
  calendar.advance();
  coordinator.realm.tick = calendar.tick;
  coordinator.realm.clock = calendar.clock;
  const pluginStates = coordinator.realm.state.plugins;
  const mail = scramble ? world.mail.map((message) => structuredClone(message)) : world.mail;
  const inboxes: Inboxes = new Map();
  const letters = sortMail(world, mail, inboxes);
  const actors = world.submissions.flatMap(({ input }) => (input.type === 'command' ? input.who : []));
  takeInputs(world, letters);
  forwardToCharacters(world, letters, inboxes);
  if (calendar.tick % TIDIES_EVERY === 0) for (const zone of vacateAnnexes(coordinator.realm)) closeZone(world, zone);
  // Nothing that the realm decides now reaches a zone before the next tick, so both can work at once.
  const outputs = zones.begin(calendar.tick, inboxes, scramble);
  stopwatch.lap('mail');
  coordinator.runJobs();
  passOnEvents(world);
  // Storing replaces the object.
  if (coordinator.realm.state.plugins !== pluginStates) sharePluginStates(world);
  stopwatch.lap('realm');
  const { announcements, replies } = collect(world, outputs().values());
  stopwatch.lap('zones');
  return { announcements, replies, actors };
}

type Letter = Extract<ZoneMail, { who: number }>;

/** Hands the realm its own mail, and returns what is addressed to characters. By then the realm knows where they all are. */
function sortMail(world: World, mail: readonly Mail[], inboxes: Inboxes): Letter[] {
  const { realm, planner } = world.coordinator;
  const letters: Letter[] = [];
  for (const message of mail) {
    if (message.type === 'arrive') {
      const zone = trackArrival(realm, message);
      if (!world.zones.hostOf(zone) && realm.state.annexes.includes(zone))
        openZone(
          world,
          withFields({ id: zone, map: message.character.map, copy: null }, askAll(realm.hooks.annexSpec, realm)),
        );
      post(inboxes, zone, message);
    } else if (message.type === 'open-zone')
      openZone(world, { id: message.zone, map: message.map, copy: message.copy });
    else if (message.type === 'close-zone') closeZone(world, message.zone);
    else if ('zone' in message) post(inboxes, message.zone, message);
    else if (isPilotReport(message)) planner.takeReport(message);
    else if ('who' in message) letters.push(message);
    else receive(realm, message);
  }
  return letters;
}

function openZone({ zones, calendar, coordinator }: World, terms: Omit<ZoneSpec, 'seed' | 'tick'>): void {
  zones.open({ ...terms, realmPlugins: coordinator.realm.state.plugins, seed: calendar.seed, tick: calendar.tick - 1 });
}

/** What was won in it stays on the realm's books, and people are sent the loot that they left. */
function closeZone({ zones, coordinator: { realm, planner } }: World, id: string): void {
  const zone = zones.close(id)?.zone;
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
    else world.coordinator.accept(input, ticket);
  }
  world.submissions = [];
}

function forwardToCharacters({ coordinator: { realm } }: World, letters: readonly Letter[], inboxes: Inboxes): void {
  for (const letter of letters) {
    const zone = realm.roster.get(letter.who)?.zone;
    if (zone) post(inboxes, zone, letter);
    // A bot that has gone offline gets its orders when it is back.
    else if (letter.type === 'assign') reply(realm.outbox, letter.ticket, accepted());
    else answerForAbsent(realm, letter);
  }
}

/** Features hear of the realm's events where the actor is, so that they can reach its state. */
function passOnEvents({ coordinator: { realm, planner } }: World): void {
  const passOn = (event: GameEvent): void => {
    if (!realm.rules.events[event.type]) return;
    const actor = realm.roster.named(event.actor);
    if (actor?.zone)
      realm.outbox.messages.push({ type: 'event', who: actor.summary.id, event: structuredClone(event), ticket: null });
    else hear(realm.rules.events, realm, event.type, event);
  };
  forEachEvent(planner.outbox.announcements, passOn);
  forEachEvent(realm.outbox.announcements, passOn);
}

function sharePluginStates({ coordinator: { realm }, zones }: World): void {
  for (const zone of zones.ids)
    realm.outbox.messages.push({ type: 'plugin-states', zone, states: structuredClone(realm.state.plugins) });
}

function post(inboxes: Inboxes, zone: string, message: ZoneMail): void {
  const inbox = inboxes.get(zone);
  if (inbox) inbox.push(message);
  else inboxes.set(zone, [message]);
}

/** In a fixed order: the realm, the planner, and then each zone runtime. */
export function collect(world: World, outputs: Iterable<ZoneOutput>): Omit<TickOutput, 'actors'> {
  const { realm, planner } = world.coordinator;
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
  for (const { outcome } of replies)
    if (!outcome.ok) outcome.message ||= world.rules.zone.refusals[outcome.error] ?? '';
  return { announcements, replies };
}
