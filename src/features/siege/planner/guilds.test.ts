import { describe, expect, it } from 'vitest';
import { isOuting } from '../../../content/schema/bots.ts';
import { PACK } from '../../../game/test-support.ts';
import { CASTLE, SiegeScenario } from '../test-support.ts';

const at = (time) => Date.parse(`2027-01-04T${time}Z`);
/** Guilds of five, so that a few bots make a siege. */
const SMALL = {
  content: { ...PACK, siege: { ...PACK.siege, registration: { ...PACK.siege.registration, members: 5 } } },
  settings: { bots: { guilds: { size: 5, count: 5 } } },
};
const membersOf = (play) =>
  play.engine.guildNames().flatMap((name) => play.engine.guild(name).members.map(({ id }) => id));

describe('a new realm', () => {
  it('has guilds of 35, an owner, and three attackers mustered for the battle at 20:00', () => {
    const play = new SiegeScenario({ bots: 400 });
    expect(play.status).toMatchObject({ state: 'Ready', owner: 'Ironvow', battleAt: '2027-01-04T20:00:00.000Z' });
    expect(play.status.sides.map(({ guilds }) => guilds.length)).toEqual([1, 1, 1, 1]);
    play.wait(1);
    const members = membersOf(play).map((id) => play.engine.inspect(id));
    expect(members.filter(({ map, intent }) => map === CASTLE && intent === 'siege')).toHaveLength(4 * 35);
    for (const { id } of members) {
      const { blocks } = play.engine.dayPlan(id);
      // The rest of a battle's hour may prepare an outing.
      const isKept = ({ intent, hour }) =>
        intent === 'siege' || (intent === 'groupformation' && isOuting(blocks[hour + 1].intent));
      expect(blocks.filter(isKept).map(({ hour }) => hour)).toEqual([2, 5, 8, 11, 14, 17, 20, 23]);
    }
    expect(play.engine.violations()).toEqual([]);
  });

  it.each([
    [61, []],
    [62, [20, 20]],
    [100, [20, 20]],
    [200, [22, 22, 22]],
  ])('of %i bots has guilds of %j, each on a side of its own', (bots, sizes) => {
    const play = new SiegeScenario({ bots });
    expect(play.engine.guildNames().map((name) => play.engine.guild(name).members.length)).toEqual(sizes);
    expect(play.status.sides.flatMap(({ guilds }) => guilds)).toHaveLength(sizes.length);
  });
});

describe('bots', () => {
  it('found guilds, fill them and make alliances when the population grows', () => {
    const play = new SiegeScenario({ ...SMALL, clock: at('21:00') });
    play.send({ type: 'population', bots: 105 });
    play.until(() => play.events('ALLIANCE_JOINED').length > 0, 400);
    play.wait(35);
    expect(play.engine.guildNames().map((name) => play.engine.guild(name).members.length)).toEqual([5, 5, 5, 5, 5]);
    expect(play.engine.guild('Ironvow').members.filter(({ rank }) => rank === 'assistant')).toHaveLength(2);
    expect(play.events('SIEGE_REGISTERED').length).toBeGreaterThanOrEqual(4);
  });

  it('of a small realm found one guild in each faction, and both may register', () => {
    const play = new SiegeScenario({ clock: at('21:00') });
    play.send({ type: 'population', bots: 70 });
    play.until(() => play.events('SIEGE_REGISTERED').length === 2, 400);
    const guilds = play.engine.guildNames().map((name) => play.engine.guild(name).members);
    expect(guilds.map(([{ id }]) => play.engine.inspect(id).faction).sort()).toEqual(['dawn', 'dusk']);
    expect(guilds.map((members) => members.length)).toEqual([20, 20]);
  });

  it('register, hand in marks, and set out in time to be in place at Start', () => {
    const play = new SiegeScenario({ ...SMALL, bots: 105, clock: at('21:24') });
    const jump = (time, seconds) => {
      play.send({ type: 'clock', clock: at(time) });
      play.wait(seconds);
    };
    const members = membersOf(play);
    const idle = play.engine.residents().filter(({ id }) => !members.includes(id));
    for (const { id } of idle) play.engine.submit({ type: 'logout', who: id });
    play.wait(5);
    expect(play.events('SIEGE_REGISTERED')).toHaveLength(3);
    jump('21:30', 20);
    expect(play.status.registrations.every(({ marks }) => marks >= 5)).toBe(true);
    jump('22:44', 58);
    expect(members.some((id) => play.engine.inspect(id).intent === 'siege')).toBe(false);
    play.until(() => members.every((id) => play.engine.inspect(id).map === CASTLE), 600);
    expect(play.status.sides.map(({ guilds }) => guilds.length)).toEqual([2, 1, 1, 1]);
  });

  it('invite a person once, pay dues, and accept the invitation of a master who is one', () => {
    const play = new SiegeScenario({ ...SMALL, bots: 40, clock: at('21:00') });
    const [ann, bo, novice] = [play.human('Ann'), play.human('Bo'), play.human('Novice', { level: 9 })];
    play.type(bo, '/guild found Wolves');
    const bot = play.bot('Cy', { zen: 1000 });
    play.type(bo, '/guild invite Cy');
    play.until(() => play.engine.view(ann).self.guildInvitation, 31);
    play.type(ann, '/decline');
    play.wait(65);
    expect(play.events('GUILD_INVITED').filter(({ target }) => target !== 'Cy')).toMatchObject([{ target: 'Ann' }]);
    expect([bot, novice].map((who) => play.engine.inspect(who).guild?.name)).toEqual(['Wolves', undefined]);
    expect(play.engine.guild('Wolves').bank.zen).toBe(50);
  });
});

describe('a battle', () => {
  it('runs the same with zones shuffled, messages cloned and a save in its middle', () => {
    const hashOf = (scramble) => {
      const play = new SiegeScenario({ ...SMALL, bots: 70, scramble, clock: at('19:59') });
      play.wait(110);
      if (scramble) play.reload();
      play.wait(30);
      expect(play.events('DEATH').some(({ map }) => map === CASTLE)).toBe(true);
      return play.engine.hash();
    };
    expect(hashOf(true)).toBe(hashOf(false));
  });
});
