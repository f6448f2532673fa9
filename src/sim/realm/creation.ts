import { entryOf, findPlace } from '../../content/content.ts';
import { characterName, MAX_LEVEL } from '../../content/schema/common.ts';
import { clamp } from '../../kernel/geometry.ts';
import { composed } from '../../kernel/names.ts';
import { shaped } from '../../kernel/shapes.ts';
import { NEVER } from '../../kernel/time.ts';
import { type Body, type Character, NOBODY, summaryOf } from '../../protocol/bodies.ts';
import type { CharacterFields } from '../../protocol/extensions.ts';
import type { CharacterSheet } from '../../protocol/inputs.ts';
import type { Refusal } from '../../protocol/refusals.ts';
import type { Outfit } from '../../rules/builds.ts';
import { commonGearFor, gearScoreOf, gearWithScore, MAX_MANA, statsOf } from '../../rules/gear.ts';
import { recordBelongings } from '../../rules/ledger.ts';
import { refusalForChosenName } from '../../rules/lookalikes.ts';
import { newBody } from '../../rules/new-body.ts';
import type { MemberFields } from '../extensions.ts';
import { withState } from '../state-slice.ts';
import type { Realm } from './realm.ts';
import type { Member } from './state.ts';

function refusalForName({ roster }: Realm, name: string, byPlayer: boolean): Refusal | null {
  if (!characterName.safeParse(name).success) return 'bad-name';
  if (roster.named(name)) return 'name-taken';
  if (!byPlayer) return null;
  const others = roster.resembling(name).map(({ summary }) => summary.name);
  return refusalForChosenName(name, others);
}

/** Adds a character to the realm, offline. */
export function createCharacter(realm: Realm, sheet: CharacterSheet, byPlayer = false): Member | Refusal {
  const name = composed(sheet.name);
  const character =
    refusalForName(realm, name, byPlayer) ?? newCharacter(realm, realm.state.nextId, { ...sheet, name });
  if (typeof character === 'string') return character;
  character.activeAt = realm.tick;
  realm.state.nextId++;
  recordBelongings(realm.state.ledger, character, 1, 'new-characters');
  const own: Omit<Member, keyof MemberFields> = {
    summary: summaryOf(character),
    account: sheet.account,
    zone: null,
    stored: character,
  };
  const member = withState(own, realm.rules.state.member, undefined);
  realm.roster.add(member);
  return member;
}

function newCharacter({ content, rules }: Realm, id: number, sheet: CharacterSheet): Character | Refusal {
  const [firstProfession] = content.professions.keys();
  const profession = sheet.profession ?? firstProfession;
  if (!content.factions.has(sheet.faction)) return 'unknown-faction';
  if (!content.classes.has(sheet.class)) return 'unknown-class';
  if (sheet.spec !== undefined && content.specs.get(sheet.spec)?.class !== sheet.class) return 'unknown-spec';
  if (profession === undefined || !content.professions.has(profession)) return 'unknown-profession';
  const place = findPlace(content.maps, sheet.place ?? entryOf(content.factions, sheet.faction).capital);
  if (!place) return 'unknown-place';
  const wearer = { class: sheet.class, spec: sheet.spec ?? null, level: clamp(sheet.level, 1, MAX_LEVEL) };
  const pieces = sheet.gearScore ? gearWithScore(content, wearer, sheet.gearScore) : commonGearFor(content, wearer);
  const gear: Outfit = {};
  for (const piece of pieces) gear[piece.slot] = piece.id;
  const own: Omit<Character, keyof Body | keyof CharacterFields> = {
    kind: 'character',
    name: sheet.name,
    faction: sheet.faction,
    class: sheet.class,
    spec: wearer.spec,
    talents: [],
    gearScore: gearScoreOf(content, gear),
    profession,
    map: place.map.id,
    experience: 0,
    mana: MAX_MANA,
    skill: 0,
    skills: {},
    zen: sheet.zen,
    bag: sheet.starterKit ? Object.entries(content.starterKit).map(([item, count]) => ({ item, count })) : [],
    sold: [],
    gear,
    wear: 0,
    cooldowns: {},
    readyAt: 0,
    talkDebtUntil: 0,
    pose: 'stand',
    task: null,
    ride: null,
    flying: false,
    returnTo: null,
    corpse: null,
    attackers: [],
    hasPet: entryOf(content.classes, sheet.class).pet !== null,
    pet: NOBODY,
    petHealth: 1,
    leavesAt: NEVER,
    feudSince: 0,
    feudUntil: 0,
    activeAt: 0,
    luckyAt: 0,
  };
  return shaped(
    Object.assign(
      newBody(id, place, wearer.level, statsOf(content, { gear, wear: 0, talents: [], ...wearer })),
      withState(own, rules.state.character, undefined),
    ),
  );
}
