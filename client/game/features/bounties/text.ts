import { bilingual } from '../../text/language.ts';

export const BOUNTY_TEXT = bilingual(
  {
    title: 'Bounties',
    board: 'a bounty board',
    offers: 'Wanted',
    held: (count: number, most: number): string => `Yours (${count} of ${most})`,
    noOffers: 'Nothing more is posted for you here.',
    tasks: {
      kill: (name: string): string => `Slay: ${name}`,
      gather: (name: string): string => `Gather: ${name}`,
      dungeon: (name: string): string => `Clear: ${name}`,
    },
    take: 'Take',
    nothing: 'nothing',
    claim: 'Claim',
    drop: 'Drop',
    go: 'Go there',
    handIn: 'Hand in',
    BOUNTY_TAKEN: (task: string): string => `Bounty taken. ${task}.`,
    BOUNTY_DROPPED: (task: string): string => `Bounty dropped. ${task}.`,
    BOUNTY_MET: (task: string): string => `${task}. Done! Any board will pay.`,
    BOUNTY_PAID: (rewards: string): string => `The bounty pays ${rewards}.`,
    confirm: {
      dropBounty: (task: string, progress: string): string => `${task}: drop this bounty? You lose your ${progress}.`,
      learn: (profession: string, bounties: string): string =>
        `Take up ${profession}? You keep your skill, but give up what only your old profession can finish: ${bounties}.`,
      changeProfession: 'Change profession',
    },
    hints: {
      bounty: {
        title: 'Find work',
        text: (touch: boolean): string =>
          `${touch ? 'Tap' : 'Click'} a bounty board and take a bounty to slay monsters.`,
      },
      claim: {
        title: 'Get paid',
        text: (): string => 'Finish your bounty, then claim the reward at any board.',
      },
    },
  },
  {
    title: 'Aufträge',
    board: 'Auftragsbrett',
    offers: 'Gesucht',
    held: (count, most) => `Deine (${count} von ${most})`,
    noOffers: 'Hier hängt nichts weiter für dich aus.',
    tasks: {
      kill: (name) => `Besiege: ${name}`,
      gather: (name) => `Sammle: ${name}`,
      dungeon: (name) => `Säubere: ${name}`,
    },
    take: 'Annehmen',
    nothing: 'nichts',
    claim: 'Einlösen',
    drop: 'Aufgeben',
    go: 'Hingehen',
    handIn: 'Abgeben',
    BOUNTY_TAKEN: (task) => `Auftrag angenommen. ${task}.`,
    BOUNTY_DROPPED: (task) => `Auftrag aufgegeben. ${task}.`,
    BOUNTY_MET: (task) => `${task}. Erledigt! Jedes Brett zahlt den Lohn.`,
    BOUNTY_PAID: (rewards) => `Der Auftrag bringt ${rewards}.`,
    confirm: {
      dropBounty: (task, progress) => `${task}: Diesen Auftrag aufgeben? Dein Stand von ${progress} geht verloren.`,
      learn: (profession, bounties) =>
        `Zu ${profession} wechseln? Deine Fertigkeit bleibt, aber du gibst auf, was nur dein alter Beruf erfüllen kann: ${bounties}.`,
      changeProfession: 'Beruf wechseln',
    },
    hints: {
      bounty: {
        title: 'Arbeit finden',
        text: (touch) => `${touch ? 'Tippe' : 'Klicke'} auf ein Auftragsbrett und nimm einen Jagdauftrag an.`,
      },
      claim: {
        title: 'Zahltag',
        text: () => 'Erfülle deinen Auftrag und hol den Lohn an einem beliebigen Brett ab.',
      },
    },
  },
);
