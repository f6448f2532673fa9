import { BY_TOUCH } from '../../../device.ts';
import { number } from '../../../text/formats.ts';

export const REPORT_EN = {
  title: 'Battle report',
  ready: (battle: number): string =>
    `The report of battle ${battle} is ready. ${BY_TOUCH ? 'Open Castle siege' : 'Press K'} to read it.`,
  loading: 'Fetching the report…',
  none: 'No battle has been fought yet.',
  gone: 'That report is no longer kept.',
  older: 'Older',
  newer: 'Newer',
  battle: (battle: number): string => `Battle ${battle}`,
  outcomes: {
    taken: (owner: string, former: string): string => `${owner} took the castle from ${former}.`,
    won: (owner: string): string => `${owner} won the castle.`,
    held: (owner: string): string => `${owner} held the castle.`,
    unwon: 'Nobody won the castle.',
  },
  facts: (date: string, length: string, fighters: number): string =>
    `${date} · lasted ${length} · ${number(fighters)} fought`,

  playback: 'Playback',
  map: 'Map of the battle',
  play: 'Play',
  pause: 'Pause',
  time: 'Time in the battle',
  jumpTo: (time: string): string => `Show ${time} on the map`,

  turningPoints: 'Turning points',
  noTurningPoints: 'No gate or statue fell.',
  moments: {
    fell: (work: string, by: string | null): string => (by ? `${work} fell to ${by}.` : `${work} fell.`),
    truce: (by: string, other: string): string => `${by} made a truce with ${other}.`,
    betrayal: (by: string, other: string): string => `${by} betrayed ${other}.`,
    'throne-room': (by: string): string => `${by} reached the throne room.`,
    capture: (by: string): string => `${by} captured the crown.`,
  },
  plans: 'Plans',

  scoreboard: 'Scoreboard',
  noScores: 'Nobody has scored yet.',
  rank: (rank: number, points: number): string =>
    `Rank ${rank}, ${number(points)} ${points === 1 ? 'point' : 'points'}`,
  you: 'you',
  columns: {
    rank: 'Rank',
    name: 'Name',
    points: 'Points',
    kills: 'Kills',
    deaths: 'Deaths',
    damage: 'Damage',
    siegeDamage: 'Siege damage',
    healing: 'Healing',
    braced: 'Braced',
  },
};
