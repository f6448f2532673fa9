// Two scripted people. Each logs in at 18:00, and runs a dungeon with whoever the dungeon browser finds.

import { regardOf } from '../../src/features/ties/index.ts';
import type { Scenario } from '../../src/game/test-support.ts';
import { entriesOf } from '../../src/kernel/extensible.ts';
import { DAY_MS } from '../../src/kernel/time.ts';
import type { Command } from '../../src/protocol/commands.ts';
import type { GameEvent } from '../../src/protocol/events.ts';
import { roleOf } from '../../src/rules/builds.ts';
import { FRIENDSHIP } from '../../src/sim/bots/acquaintances.ts';

const LEVEL = 40;
const VISIT = { hour: 18, minutes: 60 };
/** On later days the kind one waits this long to be approached. */
const WAITS_MINUTES = 20;
const INSULTS = ['you are useless', 'you are an idiot'];
const MOST_INVITED = 8;

export interface Visits {
  /** The days on which the kind one was greeted by name, and asked along. */
  greeted: number[];
  askedAlong: number[];
  /** Afterwards the rude one invites these: how many, and how many refuse with a grudge as their reason. */
  invited: Record<'wronged' | 'friends' | 'strangers', { asked: number; refused: number }>;
}

export class Visitors {
  readonly visits: Visits = {
    greeted: [],
    askedAlong: [],
    invited: {
      wronged: { asked: 0, refused: 0 },
      friends: { asked: 0, refused: 0 },
      strangers: { asked: 0, refused: 0 },
    },
  };
  readonly #realm: Scenario;
  readonly #ids: Record<'Kind' | 'Rude', number>;
  readonly #wronged = new Set<string>();
  /** By name: what each whom the rude one is yet to invite, or has invited, is to the wronged. */
  readonly #guests = new Map<string, keyof Visits['invited']>();
  readonly #refusers = new Set<string>();
  #toInvite: string[] = [];
  #day = 1;

  constructor(realm: Scenario) {
    this.#realm = realm;
    const casting = { level: LEVEL, class: 'ranger', at: 'dawn-capital' };
    this.#ids = {
      Kind: realm.human('Kind', casting),
      Rude: realm.human('Rude', { ...casting, faction: 'dusk', at: 'dusk-capital' }),
    };
    for (const who of Object.values(this.#ids)) realm.send({ type: 'logout', who });
  }

  #do(who: number, command: Command): void {
    this.#realm.engine.submit({ type: 'command', who, command });
  }

  /** Once in ten seconds. */
  act(day: number): void {
    const { engine } = this.#realm;
    const second = (engine.clock % DAY_MS) / 1000 - 3600 * VISIT.hour;
    this.#day = day;
    for (const [name, who] of Object.entries(this.#ids)) {
      const isRude = name === 'Rude';
      if (second === 0) engine.submit({ type: 'login', who });
      else if (second === 60 * VISIT.minutes - 20)
        for (const type of ['exit', 'leave'] as const) this.#do(who, { type });
      else if (second === 60 * VISIT.minutes - 10) engine.submit({ type: 'logout', who });
      else if (second < 0 || second >= 60 * VISIT.minutes) continue;
      else if (isRude && day > 1) this.#invite(who, day, second);
      else this.#play(who, isRude, second - (day > 1 ? 60 * WAITS_MINUTES : 0));
    }
  }

  #play(who: number, isRude: boolean, second: number): void {
    const { engine } = this.#realm;
    const self = engine.view(who)?.self;
    if (!self) return;
    if (self.invitation || self.queue?.offered) this.#do(who, { type: 'accept', offer: null });
    if (second === 30) this.#do(who, { type: 'queue', wish: null });
    for (const { id } of self.rolls) this.#do(who, { type: 'roll', choice: isRude ? 'need' : 'greed', roll: id });
    const others = (self.party?.members ?? []).flatMap(({ id }) => (id !== who && engine.find(id)) || []);
    const tank = others.find((other) => roleOf(engine.content, other) === 'tank');
    if (tank && second % 60 === 0)
      for (const command of [
        { type: 'order', order: 'lead' },
        { type: 'follow', target: tank.id },
      ] as const)
        this.#do(who, command);
    // Two words to each member, one after the other.
    const turn = (second - 300) / 10;
    const other = others[turn >> 1];
    if (turn < 0 || !other) return;
    this.#do(who, {
      type: 'chat',
      channel: 'whisper',
      to: other.name,
      say: isRude ? (INSULTS[turn % 2] ?? '') : 'thanks',
    });
    if (isRude) this.#wronged.add(other.name);
  }

  /** On the next day. The friends are those who were friends of the wronged, whether or not they have heard. */
  #invite(who: number, day: number, second: number): void {
    const { engine } = this.#realm;
    const { realm } = engine.world.coordinator;
    if (day === 2 && second === 10) {
      const kin = engine.residents().filter(({ bot, online, faction }) => bot && online && faction === 'dusk');
      const wronged = kin.filter(({ name }) => this.#wronged.has(name));
      const regard = (id: number): number => Math.max(...wronged.map((victim) => regardOf(realm, id, victim.id)));
      const others = kin.filter((each) => !wronged.includes(each));
      const samples = {
        wronged,
        friends: others.filter(({ id }) => regard(id) >= FRIENDSHIP),
        strangers: others.filter(({ id }) => regard(id) === 0),
      };
      for (const [kind, sample] of entriesOf(samples))
        for (const { name } of sample.slice(0, MOST_INVITED)) this.#guests.set(name, kind);
      this.#toInvite = [...this.#guests.keys()];
    }
    // One who is in a party cannot be invited, so it tries again.
    const name = this.#toInvite.shift();
    if (name === undefined) return;
    this.#toInvite.push(name);
    this.#do(who, { type: 'leave' });
    this.#do(who, { type: 'invite', name });
  }

  hear(event: GameEvent): void {
    const { greeted, askedAlong, invited } = this.visits;
    const note = (days: number[]): unknown => days.includes(this.#day) || days.push(this.#day);
    if (event.type === 'INVITE_SENT' && event.actor === 'Rude') this.#countAsked(event.target);
    if (event.type !== 'CHAT' || !event.line) return;
    const kind = this.#guests.get(event.actor);
    if (event.target === 'Kind' && event.line.key === 'answer.welcome' && event.text.includes('Kind')) note(greeted);
    if (event.target === 'Kind' && event.line.key.startsWith('answer.along.')) note(askedAlong);
    const isRefusal = event.target === 'Rude' && event.line.key.startsWith('answer.no.grudge.');
    if (!kind || !isRefusal || this.#refusers.has(event.actor)) return;
    this.#refusers.add(event.actor);
    this.#countAsked(event.actor);
    invited[kind].refused++;
  }

  #countAsked(guest: string): void {
    const kind = this.#guests.get(guest);
    if (kind && this.#toInvite.includes(guest)) this.visits.invited[kind].asked++;
    this.#toInvite = this.#toInvite.filter((name) => name !== guest);
  }
}
