// The hints of the first ten minutes.
import { bilingual } from '../text/language.ts';

/** A hint's words are given whether the player uses a finger. */
export const GUIDE_TEXT = bilingual(
  {
    title: 'Hint',
    hints: 'Hints',
    count: (step: number, steps: number): string => `Step ${step} of ${steps}`,
    skip: 'Skip',
    off: 'Turn hints off',
    finish: 'Finish',
    lead: 'Take me there',
    show: 'Show me',
    company: 'someone to greet',
    backAgain: 'Connected again.',
    walk: {
      title: 'Stretch your legs',
      text: (touch: boolean): string =>
        touch ? 'Tap the ground to walk there.' : 'Click the ground to walk there, or use W A S D.',
    },
    wave: {
      title: 'Say hello',
      text: (touch: boolean): string =>
        `${touch ? 'Rest a finger on' : 'Right-click'} someone and choose Wave. Most here are bots, and they answer.`,
    },
    bounty: {
      title: 'Find work',
      text: (touch: boolean): string => `${touch ? 'Tap' : 'Click'} a bounty board and take a bounty to slay monsters.`,
    },
    fight: {
      title: 'Your first fight',
      text: (touch: boolean): string =>
        touch
          ? 'Tap a monster to attack it, then tap your abilities below.'
          : 'Click a monster to attack it, then press 1 for your first ability.',
    },
    loot: {
      title: 'To the victor',
      text: (touch: boolean): string =>
        touch ? 'Tap the glinting corpse to loot it.' : 'Click the glinting corpse, or press F, to loot it.',
    },
    claim: {
      title: 'Get paid',
      text: (): string => 'Finish your bounty, then claim the reward at any board.',
    },
    party: {
      title: 'Better together',
      text: (): string =>
        'Invite someone near your level. Bots follow you, tank and heal. If one is busy, ask another.',
    },
    dungeon: {
      title: 'Into the depths',
      text: (): string => 'Queue in the dungeon browser. Bots fill the missing roles, and you are taken inside.',
    },
    preview: {
      title: 'Dungeons await',
      text: (level: number): string =>
        `From level ${level}, the dungeon browser finds you a group. Have a look; bounties will get you there.`,
    },
    delve: {
      title: 'Behind the tank',
      text: (): string => 'Choose Lead under the party’s frames and follow the tank. Step out of red circles.',
    },
    goFirst: {
      title: 'You go first',
      text: (why: string, button: string): string =>
        `${why} Under the minimap, choose “${button}”. Step out of red circles.`,
    },
    siege: {
      title: 'The castle',
      text: (veteran: boolean): string =>
        veteran
          ? 'Guilds fight for the castle, and take volunteers. See when the next battle is, and enlist.'
          : 'Guilds fight for the castle, and anyone may watch. See when the next battle is.',
    },
    farewell: {
      title: 'The realm is yours',
      text: (): string => 'The world map takes you anywhere, and the house in the menu takes you home.',
    },
  },
  {
    title: 'Tipp',
    hints: 'Tipps',
    count: (step, steps) => `Schritt ${step} von ${steps}`,
    skip: 'Überspringen',
    off: 'Tipps ausschalten',
    finish: 'Fertig',
    lead: 'Bring mich hin',
    show: 'Zeig es mir',
    company: 'jemand zum Grüßen',
    backAgain: 'Wieder verbunden.',
    walk: {
      title: 'Die ersten Schritte',
      text: (touch) =>
        touch ? 'Tippe auf den Boden, um dorthin zu gehen.' : 'Klicke auf den Boden oder geh mit W A S D.',
    },
    wave: {
      title: 'Sag Hallo',
      text: (touch) =>
        `${touch ? 'Halte den Finger auf jemanden' : 'Klicke jemanden mit rechts an'} und wähle Winken. Die meisten hier sind Bots, und sie antworten.`,
    },
    bounty: {
      title: 'Arbeit finden',
      text: (touch) => `${touch ? 'Tippe' : 'Klicke'} auf ein Auftragsbrett und nimm einen Jagdauftrag an.`,
    },
    fight: {
      title: 'Dein erster Kampf',
      text: (touch) =>
        touch
          ? 'Tippe ein Monster an, um es anzugreifen, und dann unten deine Fähigkeiten.'
          : 'Klicke ein Monster an, um es anzugreifen, und drücke 1 für deine erste Fähigkeit.',
    },
    loot: {
      title: 'Dem Sieger die Beute',
      text: (touch) => (touch ? 'Tippe auf die glitzernde Leiche.' : 'Klicke auf die glitzernde Leiche oder drücke F.'),
    },
    claim: {
      title: 'Zahltag',
      text: () => 'Erfülle deinen Auftrag und hol den Lohn an einem beliebigen Brett ab.',
    },
    party: {
      title: 'Gemeinsam stärker',
      text: () =>
        'Lade jemanden nahe deiner Stufe ein. Bots folgen dir, tanken und heilen. Sagt einer ab, frag den nächsten.',
    },
    dungeon: {
      title: 'Hinab in die Tiefe',
      text: () => 'Melde dich im Dungeonbrowser an. Bots füllen die fehlenden Rollen, dann geht es hinein.',
    },
    preview: {
      title: 'Dungeons warten',
      text: (level) =>
        `Ab Stufe ${level} sucht dir der Dungeonbrowser eine Gruppe. Schau hinein; Aufträge bringen dich so weit.`,
    },
    delve: {
      title: 'Dem Tank nach',
      text: () => 'Wähle unter den Gruppenfenstern Voran und folge dem Tank. Tritt aus roten Kreisen.',
    },
    goFirst: {
      title: 'Du gehst voran',
      text: (why, button) => `${why} Wähle unter der Minikarte „${button}“. Tritt aus roten Kreisen.`,
    },
    siege: {
      title: 'Die Burg',
      text: (veteran) =>
        veteran
          ? 'Gilden kämpfen um die Burg und nehmen Freiwillige. Sieh nach, wann die nächste Schlacht ist, und melde dich.'
          : 'Gilden kämpfen um die Burg, und jeder darf zusehen. Sieh nach, wann die nächste Schlacht ist.',
    },
    farewell: {
      title: 'Das Reich gehört dir',
      text: () => 'Die Weltkarte bringt dich überallhin, und das Haus im Menü bringt dich heim.',
    },
  },
);
