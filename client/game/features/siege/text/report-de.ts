import { BY_TOUCH } from '../../../device.ts';
import { number, several } from '../../../text/formats.ts';
import type { REPORT_EN } from './report-en.ts';

export const REPORT_DE: typeof REPORT_EN = {
  title: 'Schlachtbericht',
  ready: (battle) =>
    `Der Bericht über Schlacht ${battle} liegt vor. ${BY_TOUCH ? 'Öffne „Belagerung“' : 'Drücke K'}, um ihn zu lesen.`,
  loading: 'Der Bericht wird geholt…',
  none: 'Es gab noch keine Schlacht.',
  gone: 'Dieser Bericht wird nicht mehr aufbewahrt.',
  older: 'Älter',
  newer: 'Neuer',
  battle: (battle) => `Schlacht ${battle}`,
  outcomes: {
    taken: (owner, former) => `${owner} hat die Burg von ${former} erobert.`,
    won: (owner) => `${owner} hat die Burg erobert.`,
    held: (owner) => `${owner} hat die Burg gehalten.`,
    unwon: 'Niemand hat die Burg erobert.',
  },
  facts: (date, length, fighters) => `${date} · Dauer ${length} · ${number(fighters)} Kämpfer`,

  playback: 'Wiedergabe',
  map: 'Karte der Schlacht',
  play: 'Abspielen',
  pause: 'Anhalten',
  time: 'Zeitpunkt der Schlacht',
  jumpTo: (time) => `${time} auf der Karte zeigen`,

  turningPoints: 'Wendepunkte',
  noTurningPoints: 'Kein Tor und keine Statue ist gefallen.',
  moments: {
    fell: (work, by) => (by ? `${work} fiel durch ${by}.` : `${work} fiel.`),
    truce: (by, other) => `${by} schloss eine Waffenruhe mit ${other}.`,
    betrayal: (by, other) => `${by} verriet ${other}.`,
    'throne-room': (by) => `${by} erreichte den Thronsaal.`,
    capture: (by) => `${by} eroberte die Krone.`,
  },
  plans: 'Pläne',

  scoreboard: 'Rangliste',
  noScores: 'Noch hat niemand Punkte.',
  rank: (rank, points) => `Rang ${rank}, ${several(points, 'Punkt', 'Punkte')}`,
  you: 'du',
  columns: {
    rank: 'Rang',
    name: 'Name',
    points: 'Punkte',
    kills: 'Siege',
    deaths: 'Tode',
    damage: 'Schaden',
    siegeDamage: 'Bauschaden',
    healing: 'Heilung',
    braced: 'Gestützt',
  },
};
