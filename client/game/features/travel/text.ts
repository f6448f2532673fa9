import { bilingual } from '../../text/language.ts';

export const TRAVEL_TEXT = bilingual(
  {
    flyTo: (place: string): string => `Fly to ${place}`,
    takes: (seconds: number): string => `${Math.round(seconds)} s`,
    docksIn: (seconds: number): string => `Docks in ${Math.ceil(seconds)} s`,
    sailsIn: (seconds: number): string => `Sails in ${Math.ceil(seconds)} s`,
    waitHere: 'Wait here and you will board when it docks.',
    trip: {
      title: 'Trip',
      to: (place: string): string => `On the way to ${place}`,
      next: {
        portal: (map: string): string => `Next: portal to ${map}`,
        ferry: (map: string): string => `Next: ferry to ${map}`,
        taxi: (map: string): string => `Next: flight to ${map}`,
      },
      fares: (zen: string): string => `Cost: ${zen}`,
      stop: 'End the trip',
      noWay: (place: string): string => `You find no way to ${place}.`,
    },
    worldMap: {
      world: 'World map',
      you: 'You are here',
      hint: 'Choose a land to travel there. Steering by hand ends the trip. Dashes are ferries; a price means a flight or a fee.',
      instances: 'Entrances',
      neutral: 'Neutral',
      contested: 'Contested',
    },
    home: {
      go: 'Go home to the inn',
      readyIn: (wait: string): string => `Go home: ready in ${wait}`,
    },
    someoneToGreet: 'someone to greet',
  },
  {
    flyTo: (place) => `Nach ${place} fliegen`,
    takes: (seconds) => `${Math.round(seconds)} s`,
    docksIn: (seconds) => `Legt in ${Math.ceil(seconds)} s an`,
    sailsIn: (seconds) => `Legt in ${Math.ceil(seconds)} s ab`,
    waitHere: 'Warte hier, dann gehst du an Bord, sobald sie anlegt.',
    trip: {
      title: 'Reise',
      to: (place) => `Unterwegs: ${place}`,
      next: {
        portal: (map) => `Als Nächstes: Portal nach ${map}`,
        ferry: (map) => `Als Nächstes: Fähre nach ${map}`,
        taxi: (map) => `Als Nächstes: Flug nach ${map}`,
      },
      fares: (zen) => `Kosten: ${zen}`,
      stop: 'Reise beenden',
      noWay: (place) => `Du findest keinen Weg: ${place}.`,
    },
    worldMap: {
      world: 'Weltkarte',
      you: 'Du bist hier',
      hint: 'Wähle ein Land, um dorthin zu reisen. Selbst zu steuern beendet die Reise. Striche sind Fähren; ein Preis bedeutet einen Flug oder eine Gebühr.',
      instances: 'Eingänge',
      neutral: 'Neutral',
      contested: 'Umkämpft',
    },
    home: {
      go: 'Heim ins Gasthaus',
      readyIn: (wait) => `Heimkehr: bereit in ${wait}`,
    },
    someoneToGreet: 'jemand zum Grüßen',
  },
);
