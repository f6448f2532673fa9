import { bilingual } from '../../text/language.ts';

export const DUEL_TEXT = bilingual(
  {
    title: 'Duel',
    against: (name: string): string => `Duel with ${name}`,
    forfeit: 'Forfeit',
    offer: { title: 'Challenge', text: (name: string): string => `${name} challenges you to a duel.` },
    menu: {
      duel: 'Challenge to a duel',
      forfeit: 'Forfeit the duel',
    },
    events: {
      youChallenge: (name: string): string => `You challenge ${name} to a duel.`,
      duelOff: (name: string): string => `There will be no duel with ${name}.`,
      yourDuelBegins: (name: string): string => `Your duel with ${name} begins!`,
      duelBegins: (one: string, other: string): string => `${one} and ${other} begin a duel.`,
      youWin: (name: string): string => `You win the duel with ${name}!`,
      youLose: (name: string): string => `You lose the duel with ${name}.`,
      wins: (winner: string, loser: string): string => `${winner} defeats ${loser} in a duel.`,
      drawn: (one: string, other: string): string => `The duel of ${one} and ${other} ends in a draw.`,
    },
  },
  {
    title: 'Duell',
    against: (name) => `Duell mit ${name}`,
    forfeit: 'Aufgeben',
    offer: { title: 'Herausforderung', text: (name) => `${name} fordert dich zum Duell.` },
    menu: {
      duel: 'Zum Duell fordern',
      forfeit: 'Duell aufgeben',
    },
    events: {
      youChallenge: (name) => `Du forderst ${name} zum Duell.`,
      duelOff: (name) => `Es gibt kein Duell mit ${name}.`,
      yourDuelBegins: (name) => `Dein Duell mit ${name} beginnt!`,
      duelBegins: (one, other) => `${one} und ${other} beginnen ein Duell.`,
      youWin: (name) => `Du gewinnst das Duell gegen ${name}!`,
      youLose: (name) => `Du verlierst das Duell gegen ${name}.`,
      wins: (winner, loser) => `${winner} besiegt ${loser} im Duell.`,
      drawn: (one, other) => `Das Duell zwischen ${one} und ${other} endet unentschieden.`,
    },
  },
);
