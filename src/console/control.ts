// Lines that govern the realm's time, its population and its players.
import { quote } from '../content/pack/problems.ts';
import type { SanctionKind } from '../game/reports/protocol.ts';
import { nameKey } from '../kernel/names.ts';
import { Rejection, readDuration, readNumber, rejectionOf, type Words } from '../protocol/typed/words.ts';
import { residentCalled } from '../sim/console-line.ts';
import type { ConsoleHost, TempoControls } from './host.ts';
import type { ConsoleAction, ConsoleLine } from './line.ts';

export const MOST_BOTS = 50_000;
const SLOWEST = 0.1;
const FASTEST = 50;

function tempoOf({ tempo }: ConsoleHost): TempoControls {
  if (!tempo) throw new Rejection('live-only', 'That works only in a running realm, not in a script.');
  return tempo;
}

function pausing(keywords: string, paused: boolean, summary: string): ConsoleLine {
  return {
    keywords,
    usage: keywords,
    summary,
    read: () => (host) => {
      tempoOf(host).setPaused(paused);
      return { paused };
    },
  };
}

/** A character's name comes before an account's, unless it is written `account=NAME`. */
async function accountCalled(host: ConsoleHost, who: string): Promise<string> {
  const explicit = /^account=(.*)$/i.exec(who)?.[1];
  const resident = explicit === undefined ? host.realm.engine.find(who) : null;
  if (resident?.account) return resident.account;
  if (resident) throw new Rejection('no-account', `${resident.name} belongs to no account.`);
  const account = nameKey(explicit ?? who);
  const known = host.moderation.list().some((sanction) => sanction.account === account);
  if (known || (await host.accounts.exists(account))) return account;
  throw new Rejection('unknown-account', `There is no character or account ${quote(explicit ?? who)}.`);
}

function sanctioning(kind: SanctionKind, summary: string): ConsoleLine[] {
  return [
    {
      keywords: kind,
      usage: `${kind} WHO|ACCOUNT [DURATION]`,
      summary: `${summary} Without a duration, such as 10m or 7d, it lasts until it is lifted.`,
      read(words: Words): ConsoleAction {
        const who = words.next('WHO');
        const seconds = words.done ? null : readDuration('DURATION', words.next('DURATION'));
        if (seconds === 0) throw new Rejection('out-of-range', 'DURATION: must be more than nothing');
        return async (host) => host.moderation.impose(await accountCalled(host, who), kind, seconds);
      },
    },
    {
      keywords: `un${kind}`,
      usage: `un${kind} WHO|ACCOUNT`,
      summary: `Lifts a ${kind}.`,
      read(words: Words): ConsoleAction {
        const who = words.next('WHO');
        return async (host) => {
          await host.moderation.lift(await accountCalled(host, who), kind);
          return {};
        };
      },
    },
  ];
}

export const CONTROL: readonly ConsoleLine[] = [
  pausing('pause', true, 'Stops time. A line or a login that needs the realm still moves it on by a few ticks.'),
  pausing('resume', false, 'Ends a pause.'),
  {
    keywords: 'speed',
    usage: 'speed N',
    summary: `Runs N times as fast as real time, from ${SLOWEST} to ${FASTEST}, if the machine can.`,
    read(words: Words): ConsoleAction {
      const speed = readNumber('N', words.next('N'), SLOWEST, FASTEST);
      return (host) => {
        tempoOf(host).setSpeed(speed);
        return { speed };
      };
    },
  },
  {
    keywords: 'save',
    usage: 'save',
    summary: 'Saves now, which brings the tables up to date.',
    read: () => async (host) => {
      await tempoOf(host).saveNow();
      return {};
    },
  },
  {
    keywords: 'bots',
    usage: 'bots N',
    summary: 'Adds bots or logs the surplus out, and deletes none.',
    read(words: Words): ConsoleAction {
      const bots = words.integer('N', 0, MOST_BOTS);
      return ({ realm }) => realm.demand({ type: 'population', bots });
    },
  },
  {
    keywords: 'kick',
    usage: 'kick WHO',
    summary: "Takes someone out of the world, with their account's other characters, and tells them. They may return.",
    read(words: Words): ConsoleAction {
      const who = words.next('WHO');
      return async (host) => {
        const { id, account, online } = residentCalled(host, who);
        if (!online) throw rejectionOf('offline');
        if (account !== null) await host.moderation.kick(account);
        // It may be in the world without a player.
        if (host.realm.engine.find(id)?.online) await host.realm.demand({ type: 'logout', who: id });
        return {};
      };
    },
  },
  ...sanctioning('mute', 'Keeps an account from chatting, and from naming a guild or a character.'),
  ...sanctioning(
    'ban',
    'Takes an account out of the world, and refuses its logins. The last game master cannot be banned.',
  ),
  {
    keywords: 'sanctions',
    usage: 'sanctions',
    summary: 'Lists the mutes and bans in force.',
    read: () => (host) => ({ sanctions: host.moderation.list() }),
  },
];
