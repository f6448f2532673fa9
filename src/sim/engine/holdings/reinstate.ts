// A replay under other rules may end with other holdings than people were told of. This gives them those back.
// Whatever that makes or destroys goes through the realm's ledger.
import type { Content } from '../../../content/content.ts';
import { notify } from '../../../kernel/hooks.ts';
import { type Character, NOBODY, summaryOf } from '../../../protocol/bodies.ts';
import { detach, refreshStats } from '../../../rules/condition.ts';
import { recordBelongings, recordGoods } from '../../../rules/ledger.ts';
import type { Shelved } from '../../realm/state.ts';
import { withState } from '../../state-slice.ts';
import type { Mail } from '../mail.ts';
import { reconcile } from '../reconcile/reconcile.ts';
import type { HostConfig, Rules } from '../rules.ts';
import { charactersIn, type Snapshot } from '../stored/snapshot.ts';
import { belongingsIn, digestOfBelongings, type Person, parcelIn, peopleIn } from './holdings.ts';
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

/** What a feature needs to set its own holdings right. People have their journalled fields back already. */
export interface Reinstating {
  content: Content;
  snapshot: Snapshot;
  recorded: RecordedHoldings;
  /** Each as the replay has it, and as the journal had it. */
  people: { person: Person; recorded: Person | undefined }[];
  /** From ids in the journal to those in the replay, without any that the replay lacks. */
  translate(list: readonly number[]): number[];
}

/** It comes back offline, where it stood when its holdings last changed. */
function recreate(rules: Rules, { realm }: Snapshot, { member, character }: Person): number {
  const isFree = !realm.members.some(({ summary }) => summary.id === character.id);
  const id = isFree ? character.id : realm.nextId;
  realm.nextId = Math.max(realm.nextId, id + 1);
  const stored: Character = { ...structuredClone(character), id, pet: NOBODY };
  detach(stored);
  notify(rules.zone.hooks.uprooted, stored);
  recordBelongings(realm.ledger, stored);
  const own = { summary: summaryOf(stored), account: member.account, zone: null, stored };
  realm.members.push(withState(own, rules.realm.state.member, undefined));
  realm.members.sort((a, b) => a.summary.id - b.summary.id);
  return id;
}

/** With the callings and figures that it had under the old pack, for it is fitted to the new one afterwards. */
function reinstatePerson(rules: Rules, { realm }: Snapshot, { member, character }: Person, recorded: Person): void {
  const { faction, class: characterClass, maxHealth, power } = recorded.character;
  recordBelongings(realm.ledger, character, -1);
  for (const field of belongingsIn(rules)) Object.assign(character, { [field]: recorded.character[field] });
  Object.assign(character, { faction, class: characterClass, maxHealth, power });
  recordBelongings(realm.ledger, character);
  member.summary = summaryOf(character);
  if (recorded.member.former) member.former = recorded.member.former;
  else delete member.former;
}

/** What the replay has left unfinished may have been finished before, and would then count twice. */
function dropUnfinished(snapshot: Snapshot, people: ReadonlySet<number>): void {
  const { realm, mail, zones } = snapshot;
  for (const character of charactersIn(snapshot)) if (people.has(character.id)) character.task = null;
  for (const monster of zones.flatMap(({ zone }) => zone.monsters))
    monster.spoils = monster.spoils.filter(({ owner }) => !people.has(owner));
  for (const { to, goods } of [...realm.undelivered, ...mail.flatMap((message) => parcelIn(message) ?? [])])
    if (people.has(to)) recordGoods(realm.ledger, goods, -1);
  const subjectOf = (message: Mail): number => {
    if (message.type === 'command' || message.type === 'stage') return message.who;
    if (message.type === 'request') return message.from;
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
  for (const { to, goods } of recorded.ofType('parcels').flatMap(({ parcels }) => parcels)) {
    recordGoods(realm.ledger, goods, 1);
    mail.push({ type: 'parcel', who: ids.get(to) ?? NOBODY, goods, refusal: null, ticket: null });
  }
  const isRecorded = ({ holder, id }: Shelved): boolean => holder !== 'character' || people.has(id);
  realm.shelved = [
    ...(realm.shelved ?? []).filter((each) => !isRecorded(each)),
    ...recorded.shelved.filter(isRecorded),
  ];
}

export interface Reinstatement {
  /** The names of the people whose belongings the replay had otherwise. */
  corrected: string[];
  /** People whom only the replay has. They are to be deleted. */
  surplus: number[];
  /** What had to be changed to fit the recorded holdings to the pack, in sentences. */
  adjustments: string[];
}

/** Changes the snapshot, and takes the record over. */
export function reinstate(
  { content, rules }: Omit<HostConfig, 'settings'>,
  snapshot: Snapshot,
  recorded: RecordedHoldings,
): Reinstatement {
  const digest = (character: Character): string => digestOfBelongings(rules, character);
  const replayed = new Map(peopleIn(snapshot).map(({ character }) => [character.id, digest(character)]));
  const ids = matchIds(snapshot, recorded);
  for (const { id, person } of recorded.ofType('person'))
    if (!replayed.has(ids.get(id) ?? NOBODY)) ids.set(id, recreate(rules, snapshot, person));

  const records = new Map(recorded.ofType('person').map(({ id, person }) => [ids.get(id), person]));
  const people = peopleIn(snapshot);
  const peopleIds = new Set(people.map(({ character }) => character.id));
  for (const person of people) {
    const record = records.get(person.character.id);
    if (record) reinstatePerson(rules, snapshot, person, record);
  }
  dropUnfinished(snapshot, peopleIds);
  reinstateGoodsInTransit(snapshot, ids, peopleIds, recorded);
  const reinstating: Reinstating = {
    content,
    snapshot,
    recorded,
    people: people.map((person) => ({ person, recorded: records.get(person.character.id) })),
    translate: (list) => list.flatMap((id) => ids.get(id) ?? []),
  };
  for (const feature of rules.holdings) feature.reinstate(reinstating);
  const adjustments = reconcile({ content, rules }, snapshot);

  const characters = people.map(({ character }) => character);
  for (const character of characters) refreshStats(content, character);
  return {
    corrected: characters.flatMap((each) => (replayed.get(each.id) === digest(each) ? [] : each.name)),
    surplus: [...peopleIds].filter((id) => !records.has(id)),
    adjustments,
  };
}
