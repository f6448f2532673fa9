// The interface's texts for dungeons, raids and the search for a group.
import type { Grade } from '../../../../src/content/schema/instances.ts';
import type { Role, Roles } from '../../../../src/features/parties/protocol.ts';
import { ROLES } from '../../../../src/features/parties/rules.ts';
import { allOf, day, minutesAndSeconds, several } from '../../text/formats.ts';
import { bilingual } from '../../text/language.ts';

const ROLE_NAMES: Record<Role, string> = { tank: 'tank', healer: 'healer', damage: 'damage dealer' };
const GERMAN_ROLE_NAMES: Record<Role, [one: string, many: string]> = {
  tank: ['Tank', 'Tanks'],
  healer: ['Heiler', 'Heiler'],
  damage: ['Angreifer', 'Angreifer'],
};

const roles = (counts: Roles, namesOf: (role: Role) => [one: string, many?: string]): string =>
  allOf(ROLES.filter((role) => counts[role] > 0).map((role) => several(counts[role], ...namesOf(role))));

const ENGLISH = {
  title: 'Dungeon browser',
  confirmExit: 'Leave before the last boss has fallen?',
  hints: {
    dungeon: {
      title: 'Into the depths',
      text: (): string => 'Queue in the dungeon browser. Bots fill the missing roles, and you are taken inside.',
    },
    preview: {
      title: 'Dungeons await',
      text: (level: number): string =>
        `From level ${level}, the dungeon browser finds you a group. Have a look; bounties will get you there.`,
    },
    followTank: {
      title: 'Behind the tank',
      text: (): string => 'Choose Lead under the party’s frames and follow the tank. Step out of red circles.',
    },
    goFirst: {
      title: 'You go first',
      text: (why: string, button: string): string =>
        `${why} Under the minimap, choose “${button}”. Step out of red circles.`,
    },
  },
  grades: { normal: 'Normal', heroic: 'Heroic' } satisfies Record<Grade, string>,
  players: (count: number): string => several(count, 'player'),

  browser: {
    headings: { dungeon: 'Dungeons', raid: 'Raids' },
    difficulty: 'Difficulty',
    size: 'Size',
    any: 'Any dungeon for my level',
    queue: 'Queue',
    queueFor: (place: string): string => `Queue for ${place}`,
    leaderOnly: 'Only your leader can queue the party and choose the difficulty.',
    tooMany: 'Your party is too large',
    monsters: (level: number, own: number): string => `Monsters of level ${level} (you: ${own})`,
    gear: (score: number, own: number): string => `Gear score ${score} advised (you: ${own})`,
    items: (count: number): string => `The bosses’ items for you (${count})`,
    boundUntil: (clock: number): string => `Bound until ${day(clock)}`,
  },

  queue: {
    title: 'Queue',
    waited: minutesAndSeconds,
    looking: 'Looking for a group…',
    missing: (counts: Roles): string => `Still missing: ${roles(counts, (role) => [ROLE_NAMES[role]])}.`,
    makeRoom: 'Your party has no room for that. Someone must leave.',
    stalled: 'Nobody near your level is free',
    stalledLine: (levels: number): string =>
      `Nobody within ${levels} levels of you is free to fill the group. Keep waiting, or take any level with /queue any.`,
    anyLevelMeans:
      "Much stronger or weaker companions could come now. Monsters with no fixed level take the group's mean.",
    anyLevel: 'Take any level',
    keepWaiting: 'Keep waiting',
    found: 'A group is found',
    settingOut: (place: string): string => `You are about to enter ${place}.`,
    leave: 'Leave the queue',
  },

  progress: {
    title: 'Progress',
    slain: (slain: number, bosses: number): string => `Bosses slain: ${slain} of ${bosses}`,
    wipes: (count: number): string => `Wipes: ${count}`,
    cleared: 'Cleared',
    goFirst: { tank: 'You are the tank. Go first, and the others follow.', 'no-tank': 'With no tank, you go first.' },
    pull: 'Attack the next enemies',
    leave: { dungeon: 'Leave dungeon', raid: 'Leave raid' },
  },

  events: {
    queued: (place: string): string => `You are in the queue for ${place}.`,
    found: (place: string): string => `A group is found for ${place}.`,
    unqueued: { left: 'You are out of the queue.', dropped: 'Your place in the queue has lapsed.' },
    entered: (place: string): string => `You enter ${place}.`,
    left: (place: string): string => `You leave ${place}.`,
    bossSlain: (boss: string): string => `${boss} is slain!`,
    cleared: (place: string): string => `${place} is cleared!`,
    wiped: 'Your group has fallen. Rise at the entrance and try again.',
  },
};

const GERMAN: typeof ENGLISH = {
  title: 'Dungeonsuche',
  confirmExit: 'Gehen, bevor der letzte Boss gefallen ist?',
  hints: {
    dungeon: {
      title: 'Hinab in die Tiefe',
      text: () => 'Melde dich im Dungeonbrowser an. Bots füllen die fehlenden Rollen, dann geht es hinein.',
    },
    preview: {
      title: 'Dungeons warten',
      text: (level) =>
        `Ab Stufe ${level} sucht dir der Dungeonbrowser eine Gruppe. Schau hinein; Aufträge bringen dich so weit.`,
    },
    followTank: {
      title: 'Dem Tank nach',
      text: () => 'Wähle unter den Gruppenfenstern Voran und folge dem Tank. Tritt aus roten Kreisen.',
    },
    goFirst: {
      title: 'Du gehst voran',
      text: (why, button) => `${why} Wähle unter der Minikarte „${button}“. Tritt aus roten Kreisen.`,
    },
  },
  grades: { normal: 'Normal', heroic: 'Heroisch' },
  players: (count) => `${count} Spieler`,

  browser: {
    headings: { dungeon: 'Dungeons', raid: 'Schlachtzüge' },
    difficulty: 'Schwierigkeit',
    size: 'Größe',
    any: 'Ein Dungeon für meine Stufe',
    queue: 'Anmelden',
    queueFor: (place) => `Anmelden für ${place}`,
    leaderOnly: 'Nur wer die Gruppe führt, meldet sie an und wählt die Schwierigkeit.',
    tooMany: 'Deine Gruppe ist zu groß',
    monsters: (level, own) => `Monster der Stufe ${level} (du: ${own})`,
    gear: (score, own) => `Ausrüstungswert ab ${score} (du: ${own})`,
    items: (count) => `Beute der Bosse für dich (${count})`,
    boundUntil: (clock) => `Gebunden bis ${day(clock)}`,
  },

  queue: {
    title: 'Warteschlange',
    waited: minutesAndSeconds,
    looking: 'Gruppe wird gesucht…',
    missing: (counts) => `Noch gesucht: ${roles(counts, (role) => GERMAN_ROLE_NAMES[role])}.`,
    makeRoom: 'Dafür ist in deiner Gruppe kein Platz. Jemand muss gehen.',
    stalled: 'Niemand nahe deiner Stufe ist frei',
    stalledLine: (levels) =>
      `Niemand im Abstand von ${levels} Stufen ist für die Gruppe frei. Warte weiter, oder nimm mit /queue any jede Stufe.`,
    anyLevelMeans:
      'Viel stärkere oder schwächere Gefährten könnten jetzt kommen. Monster ohne feste Stufe haben die mittlere der Gruppe.',
    anyLevel: 'Jede Stufe nehmen',
    keepWaiting: 'Weiter warten',
    found: 'Gruppe gefunden',
    settingOut: (place) => `Gleich betrittst du ${place}.`,
    leave: 'Suche beenden',
  },

  progress: {
    title: 'Fortschritt',
    slain: (slain, bosses) => `Bosse besiegt: ${slain} von ${bosses}`,
    wipes: (count) => `Niederlagen: ${count}`,
    cleared: 'Geschafft',
    goFirst: { tank: 'Du bist der Tank. Geh voran, die anderen folgen.', 'no-tank': 'Ohne Tank gehst du voran.' },
    pull: 'Nächste Gegner angreifen',
    leave: { dungeon: 'Dungeon verlassen', raid: 'Schlachtzug verlassen' },
  },

  events: {
    queued: (place) => `Du bist für ${place} angemeldet.`,
    found: (place) => `Eine Gruppe für ${place} ist gefunden.`,
    unqueued: { left: 'Du bist nicht mehr angemeldet.', dropped: 'Dein Platz in der Warteschlange ist verfallen.' },
    entered: (place) => `Du betrittst ${place}.`,
    left: (place) => `Du verlässt ${place}.`,
    bossSlain: (boss) => `${boss} ist besiegt!`,
    cleared: (place) => `${place} ist geschafft!`,
    wiped: 'Deine Gruppe ist gefallen. Steht am Eingang wieder auf und versucht es noch einmal.',
  },
};

export const INSTANCE_TEXT = bilingual(ENGLISH, GERMAN);
