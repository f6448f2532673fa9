// The interface's texts for guilds.
import type { Rank } from '../../../../src/features/guilds/protocol.ts';
import { BY_TOUCH } from '../../device.ts';
import { bilingual } from '../../text/language.ts';

const ENGLISH = {
  title: 'Guild',
  confirm: {
    handOver: (name: string, guild: string): string =>
      `Make ${name} the master of ${guild}? You become an assistant, and cannot take it back.`,
    takeOver: (guild: string): string => `Become the master of ${guild}? Its master becomes an assistant.`,
    kick: (name: string, guild: string): string => `Remove ${name} from ${guild}?`,
    leave: (guild: string): string => `Leave ${guild}? Only an officer can let you in again.`,
    disband: (guild: string): string => `Disband ${guild}? You get what is in its bank.`,
    expel: (guild: string): string => `Put ${guild} out of your alliance?`,
    leaveAlliance: (leader: string): string => `Leave the alliance of ${leader}?`,
    endAlliance: 'Leave the alliance that you lead? That ends it for all.',
  },
  ranks: { master: 'Master', assistant: 'Assistant', member: 'Member' } satisfies Record<Rank, string>,
  tabs: { members: 'Members', alliance: 'Alliance', bank: 'Bank' },

  founding: {
    about: 'A guild has its own chat and bank, and can fight for the castle. Wait for an invitation, or found one.',
    name: "Guild's name",
    found: 'Found a guild',
  },

  members: {
    count: (online: number, all: number): string => `${online} of ${all} online`,
    online: 'Online',
    offline: 'Offline',
    name: "Character's name",
    invite: 'Invite',
    inviteToGuild: 'Invite to guild',
    manage: (name: string): string => `Manage ${name}`,
    promote: 'Promote',
    demote: 'Demote',
    handOver: 'Make master',
    masterAway: 'The master has long been away.',
    takeOver: 'Take over',
    kick: 'Remove',
    leave: 'Leave the guild',
    disband: 'Disband the guild',
  },

  alliance: {
    none: 'Your guild is in no alliance. Allies share a chat, and fight on one side in the siege.',
    leads: 'Leads the alliance',
    offers: 'Offers your guild a place',
    name: "Other guild's name",
    offer: 'Offer a place',
    accept: 'Accept',
    decline: 'Decline',
    offered: 'Has yet to answer your offer',
    revoke: 'Withdraw',
    expel: 'Put out',
    leave: 'Leave the alliance',
    masterOnly: 'Only the master makes and ends alliances.',
  },

  bank: {
    amount: 'Amount of Zen',
    deposit: 'Deposit',
    withdraw: 'Withdraw',
    holds: 'In the bank',
    carried: 'In your bags',
    empty: 'No items.',
    clickToDeposit: BY_TOUCH ? 'Tap to deposit one' : 'Click to deposit one, with Shift all',
    clickToWithdraw: BY_TOUCH ? 'Tap to withdraw one' : 'Click to withdraw one, with Shift all',
    officersOnly: 'Only the master and assistants withdraw.',
  },

  offer: {
    title: 'Guild invitation',
    text: (from: string, guild: string): string => `${from} invites you to the guild ${guild}.`,
  },

  events: {
    youFound: (guild: string): string => `You found the guild ${guild}.`,
    founds: (name: string, guild: string): string => `${name} founds the guild ${guild}.`,
    youJoin: (guild: string): string => `You join ${guild}.`,
    joins: (name: string, guild: string): string => `${name} joins ${guild}.`,
    disbanded: (guild: string): string => `${guild} is disbanded.`,
    invites: (from: string, name: string, guild: string): string => `${from} invites ${name} to ${guild}.`,
    youInvite: (name: string, guild: string): string => `You invite ${name} to ${guild}.`,
    youDecline: (guild: string): string => `You decline to join ${guild}.`,
    declines: (name: string, guild: string): string => `${name} declines to join ${guild}.`,
    youApply: (name: string, guild: string): string => `You ask ${name} for a place in ${guild}.`,
    applies: (name: string, guild: string): string =>
      `${name} asks to join ${guild}. Answer with /guild admit ${name} or /guild refuse ${name}.`,
    youRefuse: (name: string): string => `You turn ${name} down.`,
    refuses: (name: string, guild: string): string => `${name} will not take you into ${guild}.`,
    youPart: { left: 'You leave', kicked: 'You are removed from' },
    parts: { left: 'leaves', kicked: 'is removed from' },
    ranks: { master: 'the master', assistant: 'an assistant master', member: 'a plain member' } satisfies Record<
      Rank,
      string
    >,
    youRank: (rank: string, guild: string): string => `You are now ${rank} of ${guild}.`,
    rank: (name: string, rank: string, guild: string): string => `${name} is now ${rank} of ${guild}.`,
    ALLIANCE_OFFERED: (guild: string, ally: string): string => `${guild} offers ${ally} a place in its alliance.`,
    ALLIANCE_DECLINED: (guild: string, ally: string): string => `${ally} declines to join the alliance of ${guild}.`,
    ALLIANCE_REVOKED: (guild: string, ally: string): string => `${guild} withdraws its offer to ${ally}.`,
    ALLIANCE_JOINED: (guild: string, ally: string): string => `${ally} joins the alliance of ${guild}.`,
    ALLIANCE_LEFT: (guild: string, ally: string): string => `${ally} is out of the alliance of ${guild}.`,
    GUILD_DEPOSIT: (name: string, goods: string): string => `${name} puts ${goods} into the guild bank.`,
    GUILD_WITHDRAWAL: (name: string, goods: string): string => `${name} takes ${goods} from the guild bank.`,
  },
};

const GERMAN: typeof ENGLISH = {
  title: 'Gilde',
  confirm: {
    handOver: (name, guild) =>
      `${name} zum Meister von ${guild} machen? Du wirst Offizier und kannst das nicht zurücknehmen.`,
    takeOver: (guild) => `Meister von ${guild} werden? Der bisherige Meister wird Offizier.`,
    kick: (name, guild) => `${name} aus ${guild} entfernen?`,
    leave: (guild) => `${guild} verlassen? Nur ein Offizier kann dich wieder aufnehmen.`,
    disband: (guild) => `${guild} auflösen? Du bekommst, was in der Bank liegt.`,
    expel: (guild) => `${guild} aus deinem Bündnis ausschließen?`,
    leaveAlliance: (leader) => `Das Bündnis von ${leader} verlassen?`,
    endAlliance: 'Das Bündnis verlassen, das du führst? Damit endet es für alle.',
  },
  ranks: { master: 'Meister', assistant: 'Offizier', member: 'Mitglied' },
  tabs: { members: 'Mitglieder', alliance: 'Bündnis', bank: 'Bank' },

  founding: {
    about:
      'Eine Gilde hat einen eigenen Chat und eine Bank und kann um die Burg kämpfen. Warte auf eine Einladung oder gründe selbst eine.',
    name: 'Name der Gilde',
    found: 'Gilde gründen',
  },

  members: {
    count: (online, all) => `${online} von ${all} online`,
    online: 'Online',
    offline: 'Offline',
    name: 'Name des Charakters',
    invite: 'Einladen',
    inviteToGuild: 'In die Gilde einladen',
    manage: (name) => `${name} verwalten`,
    promote: 'Befördern',
    demote: 'Herabstufen',
    handOver: 'Zum Meister machen',
    masterAway: 'Der Meister ist schon lange fort.',
    takeOver: 'Übernehmen',
    kick: 'Entfernen',
    leave: 'Gilde verlassen',
    disband: 'Gilde auflösen',
  },

  alliance: {
    none: 'Deine Gilde ist in keinem Bündnis. Verbündete teilen einen Chat und kämpfen bei der Belagerung auf einer Seite.',
    leads: 'Führt das Bündnis',
    offers: 'Bietet deiner Gilde einen Platz an',
    name: 'Name der anderen Gilde',
    offer: 'Platz anbieten',
    accept: 'Annehmen',
    decline: 'Ablehnen',
    offered: 'Hat auf dein Angebot noch nicht geantwortet',
    revoke: 'Zurückziehen',
    expel: 'Ausschließen',
    leave: 'Bündnis verlassen',
    masterOnly: 'Nur der Meister schließt und beendet Bündnisse.',
  },

  bank: {
    amount: 'Betrag in Zen',
    deposit: 'Einzahlen',
    withdraw: 'Abheben',
    holds: 'In der Bank',
    carried: 'In deinen Taschen',
    empty: 'Keine Gegenstände.',
    clickToDeposit: BY_TOUCH ? 'Tippen lagert eins ein' : 'Klick lagert eins ein, mit Umschalt alle',
    clickToWithdraw: BY_TOUCH ? 'Tippen entnimmt eins' : 'Klick entnimmt eins, mit Umschalt alle',
    officersOnly: 'Nur Meister und Offiziere dürfen etwas entnehmen.',
  },

  offer: { title: 'Gildeneinladung', text: (from, guild) => `${from} lädt dich in die Gilde ${guild} ein.` },

  events: {
    youFound: (guild) => `Du gründest die Gilde ${guild}.`,
    founds: (name, guild) => `${name} gründet die Gilde ${guild}.`,
    youJoin: (guild) => `Du trittst ${guild} bei.`,
    joins: (name, guild) => `${name} tritt ${guild} bei.`,
    disbanded: (guild) => `${guild} ist aufgelöst.`,
    invites: (from, name, guild) => `${from} lädt ${name} zu ${guild} ein.`,
    youInvite: (name, guild) => `Du lädst ${name} zu ${guild} ein.`,
    youDecline: (guild) => `Du lehnst die Einladung zu ${guild} ab.`,
    declines: (name, guild) => `${name} lehnt die Einladung zu ${guild} ab.`,
    youApply: (name, guild) => `Du bittest ${name} um Aufnahme in ${guild}.`,
    applies: (name, guild) =>
      `${name} möchte ${guild} beitreten. Antworte mit /guild admit ${name} oder /guild refuse ${name}.`,
    youRefuse: (name) => `Du weist ${name} ab.`,
    refuses: (name, guild) => `${name} nimmt dich nicht in ${guild} auf.`,
    youPart: { left: 'Du verlässt', kicked: 'Du fliegst aus der Gilde' },
    parts: { left: 'verlässt', kicked: 'fliegt aus der Gilde' },
    ranks: { master: 'Meister', assistant: 'Offizier', member: 'einfaches Mitglied' },
    youRank: (rank, guild) => `Du bist jetzt ${rank} von ${guild}.`,
    rank: (name, rank, guild) => `${name} ist jetzt ${rank} von ${guild}.`,
    ALLIANCE_OFFERED: (guild, ally) => `${guild} bietet ${ally} einen Platz im Bündnis an.`,
    ALLIANCE_DECLINED: (guild, ally) => `${ally} lehnt das Bündnis mit ${guild} ab.`,
    ALLIANCE_REVOKED: (guild, ally) => `${guild} zieht das Angebot an ${ally} zurück.`,
    ALLIANCE_JOINED: (guild, ally) => `${ally} tritt dem Bündnis von ${guild} bei.`,
    ALLIANCE_LEFT: (guild, ally) => `${ally} gehört nicht mehr zum Bündnis von ${guild}.`,
    GUILD_DEPOSIT: (name, goods) => `${name} legt ${goods} in die Gildenbank.`,
    GUILD_WITHDRAWAL: (name, goods) => `${name} nimmt ${goods} aus der Gildenbank.`,
  },
};

export const GUILD_TEXT = bilingual(ENGLISH, GERMAN);
