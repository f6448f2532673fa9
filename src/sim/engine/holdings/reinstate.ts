// A replay under other rules may end with other holdings than people were told of. This gives them those back.
// Whatever that makes or destroys goes through the realm's ledger.
import type { Content } from '../../../content/content.ts';
import { type Character, NOBODY, summaryOf } from '../../../protocol/bodies.ts';
import { NO_GUILD } from '../../../features/guilds/protocol.ts';
import { emptyOutbox } from '../../../protocol/messages.ts';
import { badgeOf } from '../../../features/guilds/realm/lookup.ts';
import { publish } from '../../../features/siege/realm/status.ts';
import { type Guild, NO_PARTY, type Shelved } from '../../realm/state.ts';
import { detach, refreshStats } from '../../../rules/condition.ts';
import { recordBelongings, recordGoods } from '../../../rules/ledger.ts';
import { applyLevels, findWork } from '../../../features/siege/zone/structures.ts';
import { OUTDATED_LAYOUT } from '../../zone/opening.ts';
import type { Mail } from '../mail.ts';
import { reconcile } from '../reconcile/reconcile.ts';
import { charactersIn, type Snapshot } from '../stored/snapshot.ts';
import { belongingsOf, type Person, parcelIn, peopleIn } from './holdings.ts';
import type { RecordedHoldings } from './recorded.ts';

/** From the ids in the journal to those in the replay. One that the replay lacks has none. */
type Ids = Map<number, number>;

function matchIds({ realm }: Snapshot, { names }: RecordedHoldings): Ids {
  const firstNew = Math.min(...names.keys());
  // Of two who had a name in turn, the later has it now.
  const byName = new Map([...names].map(([id, name]) => [name, id]));
  const ids: Ids = new Map();
  for (const { id, name } of realm.members.map(({ summary }) => summary)) {
    const recorded = id < firstNew ? id : byName.get(name);
    if (recorded !== undefined) ids.set(recorded, id);
  }
  return ids;
}

function translate(ids: Ids, list: readonly number[]): number[] {
  return list.flatMap((id) => ids.get(id) ?? []);
}

/** It comes back offline, where it stood when its holdings last changed. */
function recreate({ realm }: Snapshot, { member, character }: Person): number {
  const isFree = !realm.members.some(({ summary }) => summary.id === character.id);
  const id = isFree ? character.id : realm.nextId;
  realm.nextId = Math.max(realm.nextId, id + 1);
  const stored: Character = { ...structuredClone(character), id, pet: NOBODY, duel: null };
  detach(stored);
  recordBelongings(realm.ledger, stored);
  realm.members.push({ ...structuredClone(member), summary: summaryOf(stored), zone: null, party: NO_PARTY, stored });
  realm.members.sort((a, b) => a.summary.id - b.summary.id);
  return id;
}

/** With the callings and figures that it had under the old pack, for it is fitted to the new one afterwards. */
function reinstatePerson({ realm }: Snapshot, ids: Ids, { member, character }: Person, recorded: Person): void {
  const { faction, class: characterClass, maxHealth, power } = recorded.character;
  recordBelongings(realm.ledger, character, -1);
  Object.assign(character, belongingsOf(recorded.character), { faction, class: characterClass, maxHealth, power });
  recordBelongings(realm.ledger, character);
  member.summary = summaryOf(character);
  member.friends = translate(ids, recorded.member.friends);
  member.ignored = translate(ids, recorded.member.ignored);
  if (recorded.member.former) member.former = recorded.member.former;
  else delete member.former;
}

/** What the replay has left unfinished may have been finished before, and would then count twice. */
function dropUnfinished(snapshot: Snapshot, people: ReadonlySet<number>): void {
  const { realm, mail, zones } = snapshot;
  for (const character of charactersIn(snapshot)) {
    if (people.has(character.id)) character.task = null;
    if (people.has(character.id) || people.has(character.barter?.partner ?? NOBODY)) character.barter = null;
  }
  for (const monster of zones.flatMap(({ zone }) => zone.monsters))
    monster.spoils = monster.spoils.filter(({ owner }) => !people.has(owner));
  for (const { to, goods } of [...realm.undelivered, ...mail.flatMap((message) => parcelIn(message) ?? [])])
    if (people.has(to)) recordGoods(realm.ledger, goods, -1);
  const subjectOf = (message: Mail): number => {
    if (message.type === 'command' || message.type === 'stage') return message.who;
    if (message.type === 'guild' || message.type === 'siege') return message.from;
    return parcelIn(message)?.to ?? NOBODY;
  };
  realm.undelivered = realm.undelivered.filter(({ to }) => !people.has(to));
  snapshot.mail = mail.filter((message) => !people.has(subjectOf(message)));
}

function reinstateGoodsInTransit(
  snapshot: Snapshot,
  ids: Ids,
  people: ReadonlySet<number>,
  recorded: RecordedHoldings,
): void {
  const { realm, mail } = snapshot;
  for (const { to, goods } of recorded.parcels) {
    recordGoods(realm.ledger, goods, 1);
    mail.push({ type: 'parcel', who: ids.get(to) ?? NOBODY, goods, refusal: null, ticket: null });
  }
  const isRecorded = ({ holder, id }: Shelved): boolean => holder === 'guild' || people.has(id);
  realm.shelved = [
    ...(realm.shelved ?? []).filter((each) => !isRecorded(each)),
    ...recorded.shelved.filter(isRecorded),
  ];
}

function reinstateGuilds(snapshot: Snapshot, ids: Ids, recorded: RecordedHoldings): void {
  const { realm } = snapshot;
  for (const { bank } of realm.guilds) recordGoods(realm.ledger, bank, -1);
  realm.guilds = [...recorded.guilds.values()].flatMap((guild): Guild[] => {
    const members = translate(ids, guild.members);
    const master = ids.get(guild.master) ?? members[0];
    const assistants = translate(ids, guild.assistants).filter((id) => id !== master);
    return master === undefined ? [] : [{ ...guild, master, assistants, members }];
  });
  const guilds = new Set(realm.guilds.map(({ id }) => id));
  for (const guild of realm.guilds) {
    recordGoods(realm.ledger, guild.bank, 1);
    if (!guilds.has(guild.alliance)) guild.alliance = guild.id;
  }
  realm.nextGuild = Math.max(realm.nextGuild, ...[...guilds].map((id) => id + 1));

  const guildOf = new Map(realm.guilds.flatMap(({ id, members }) => members.map((member) => [member, id])));
  for (const member of realm.members) member.guild = guildOf.get(member.summary.id) ?? NO_GUILD;
  realm.guildInvitations = realm.guildInvitations.filter(({ guild, to }) => guilds.has(guild) && !guildOf.has(to));
  snapshot.mail = snapshot.mail.filter(({ type }) => type !== 'badge');
  for (const character of charactersIn(snapshot))
    character.badge = badgeOf(realm, { guild: guildOf.get(character.id) ?? NO_GUILD, summary: summaryOf(character) });
}

function reinstateSiege(content: Content, { realm, mail }: Snapshot, ids: Ids, { siege }: RecordedHoldings): void {
  const exists = (guild: number): boolean => realm.guilds.some(({ id }) => id === guild);
  realm.ledger.zen += siege.treasury - realm.siege.treasury;
  realm.siege = {
    ...siege,
    owner: exists(siege.owner) ? siege.owner : NO_GUILD,
    registrations: siege.registrations.filter(({ guild }) => exists(guild)),
    sides: Object.fromEntries(Object.entries(siege.sides).filter(([guild]) => exists(Number(guild)))),
    volunteers: Object.fromEntries(
      Object.entries(siege.volunteers).flatMap(([who, side]) => translate(ids, [Number(who)]).map((id) => [id, side])),
    ),
    revision: Math.max(siege.revision, realm.siege.revision),
  };
  const outbox = emptyOutbox();
  publish({ content, state: realm, outbox });
  mail.push(...outbox.messages);
}

function reinstateWorks({ siege }: Content, { zones }: Snapshot, { works }: RecordedHoldings): void {
  const zone = zones.find((runtime) => runtime.zone.castle)?.zone;
  if (!siege || !zone?.castle) return;
  for (const { kind, number, alive, open, health, defenseLevel, lifeLevel, regenLevel } of works) {
    const work = findWork({ state: zone.castle }, kind, number);
    if (!work) continue;
    // Someone may be standing where a gate now closes.
    if (work.open && !open) zone.layout = OUTDATED_LAYOUT;
    Object.assign(work, { life: alive ? 'alive' : 'dead', open, health, defenseLevel, lifeLevel, regenLevel });
    applyLevels(siege, work);
  }
}

export interface Reinstatement {
  /** The names of the people whose belongings the replay had otherwise. */
  corrected: string[];
  /** People whom only the replay has. They are in no guild, and are to be deleted. */
  surplus: number[];
  /** What had to be changed to fit the recorded holdings to the pack, in sentences. */
  adjustments: string[];
}

/** Changes the snapshot, and takes the record over. */
export function reinstate(content: Content, snapshot: Snapshot, recorded: RecordedHoldings): Reinstatement {
  const digest = (character: Character): string => JSON.stringify(belongingsOf(character));
  const replayed = new Map(peopleIn(snapshot).map(({ character }) => [character.id, digest(character)]));
  const ids = matchIds(snapshot, recorded);
  for (const [id, person] of recorded.people)
    if (!replayed.has(ids.get(id) ?? NOBODY)) ids.set(id, recreate(snapshot, person));

  const records = new Map([...recorded.people].map(([id, person]) => [ids.get(id), person]));
  const people = peopleIn(snapshot);
  const peopleIds = new Set(people.map(({ character }) => character.id));
  for (const person of people) {
    const record = records.get(person.character.id);
    if (record) reinstatePerson(snapshot, ids, person, record);
  }
  dropUnfinished(snapshot, peopleIds);
  reinstateGoodsInTransit(snapshot, ids, peopleIds, recorded);
  reinstateGuilds(snapshot, ids, recorded);
  reinstateSiege(content, snapshot, ids, recorded);
  reinstateWorks(content, snapshot, recorded);
  const adjustments = reconcile(content, snapshot);

  const characters = people.map(({ character }) => character);
  for (const character of characters) refreshStats(content, character);
  return {
    corrected: characters.flatMap((each) => (replayed.get(each.id) === digest(each) ? [] : each.name)),
    surplus: [...peopleIds].filter((id) => !records.has(id)),
    adjustments,
  };
}
