// What the player is asked before something is lost for good.
import { bilingual } from './text/language.ts';

export const CONFIRMATION_TEXT = bilingual(
  {
    title: 'Are you sure?',
    cancel: 'Cancel',
    handOver: (name: string, guild: string): string =>
      `Make ${name} the master of ${guild}? You become an assistant, and cannot take it back.`,
    castleGoesToo: 'The castle goes with the guild.',
    takeOver: (guild: string): string => `Become the master of ${guild}? Its master becomes an assistant.`,
    kick: (name: string, guild: string): string => `Remove ${name} from ${guild}?`,
    leave: (guild: string): string => `Leave ${guild}? Only an officer can let you in again.`,
    disband: (guild: string): string => `Disband ${guild}? You get what is in its bank.`,
    castleIsLost: 'The castle and its treasury are lost.',
    expel: (guild: string): string => `Put ${guild} out of your alliance?`,
    leaveAlliance: (leader: string): string => `Leave the alliance of ${leader}?`,
    endAlliance: 'Leave the alliance that you lead? That ends it for all.',
    discard: (goods: string): string => `Destroy ${goods}? That cannot be undone.`,
    destroy: 'Destroy',
    dropBounty: (task: string, progress: string): string => `${task}: drop this bounty? You lose your ${progress}.`,
    learn: (profession: string, bounties: string): string =>
      `Take up ${profession}? You keep your skill, but give up what only your old profession can finish: ${bounties}.`,
    exit: 'Leave before the last boss has fallen?',
    changeProfession: 'Change profession',
    ignoreFriend: (name: string): string => `Ignore ${name}? That takes them off your list of friends.`,
  },
  {
    title: 'Bist du sicher?',
    cancel: 'Abbrechen',
    handOver: (name, guild) =>
      `${name} zum Meister von ${guild} machen? Du wirst Offizier und kannst das nicht zurücknehmen.`,
    castleGoesToo: 'Mit der Gilde gibst du auch die Burg ab.',
    takeOver: (guild) => `Meister von ${guild} werden? Der bisherige Meister wird Offizier.`,
    kick: (name, guild) => `${name} aus ${guild} entfernen?`,
    leave: (guild) => `${guild} verlassen? Nur ein Offizier kann dich wieder aufnehmen.`,
    disband: (guild) => `${guild} auflösen? Du bekommst, was in der Bank liegt.`,
    castleIsLost: 'Die Burg und ihre Schatzkammer gehen verloren.',
    expel: (guild) => `${guild} aus deinem Bündnis ausschließen?`,
    leaveAlliance: (leader) => `Das Bündnis von ${leader} verlassen?`,
    endAlliance: 'Das Bündnis verlassen, das du führst? Damit endet es für alle.',
    discard: (goods) => `${goods} zerstören? Das lässt sich nicht rückgängig machen.`,
    destroy: 'Zerstören',
    dropBounty: (task, progress) => `${task}: Diesen Auftrag aufgeben? Dein Stand von ${progress} geht verloren.`,
    learn: (profession, bounties) =>
      `Zu ${profession} wechseln? Deine Fertigkeit bleibt, aber du gibst auf, was nur dein alter Beruf erfüllen kann: ${bounties}.`,
    exit: 'Gehen, bevor der letzte Boss gefallen ist?',
    changeProfession: 'Beruf wechseln',
    ignoreFriend: (name) => `${name} ignorieren? Damit fällt ${name} aus deiner Freundesliste.`,
  },
);
