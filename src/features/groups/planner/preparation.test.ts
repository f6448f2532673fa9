import { describe, expect, it } from 'vitest';
import { FIVE, NO_RECRUITING, PACK, Scenario, TWENTY } from '../../../game/test-support.ts';
import { distance } from '../../../kernel/geometry.ts';

const SHY = { traits: { sociability: 0, groupLoyalty: 0 } };
const NO_CALLS = { bots: { groups: { ...NO_RECRUITING.bots.groups, callEverySeconds: 86_400 } } };
const names = (prefix, count) => Array.from({ length: count }, (_, n) => `${prefix}${n}`).sort();

describe('day plans', () => {
  const { engine } = new Scenario({ bots: 1000, clock: Date.UTC(2027, 0, 4) });
  const blocks = engine
    .residents()
    .flatMap((bot) =>
      engine
        .dayPlan(bot.id)
        .blocks.map((block, hour, day) => ({ bot, ...block, before: day[hour - 1], after: day[hour + 1] })),
    );
  const outings = blocks.filter(({ intent }) => intent === 'instance' || intent === 'raid');

  it('prepare every outing, and some other recruiting blocks, in a friendly capital, and never a preparation', () => {
    expect(outings.length / blocks.length).toBeGreaterThan(0.08);
    expect(outings.filter(({ before }) => before?.intent !== 'groupformation')).toEqual([]);
    const preparations = blocks.filter(({ intent }) => intent === 'groupformation');
    expect(new Set(preparations.map(({ after }) => after?.intent))).toEqual(
      new Set(['instance', 'raid', 'social', 'adventure', 'profession']),
    );
    expect(
      preparations.filter(({ bot, place }) => place !== 'free-city' && place !== `${bot.faction}-capital`),
    ).toEqual([]);
  });

  it('send raids to raid maps of every size, and instances to dungeons', () => {
    const placesOf = (intent) => [
      ...new Set(outings.filter((block) => block.intent === intent).map(({ place }) => PACK.maps.get(place))),
    ];
    expect(
      placesOf('raid')
        .map(({ kind, difficulties }) => `${kind} ${difficulties[0].players}`)
        .sort(),
    ).toEqual(['raid 10', 'raid 25', 'raid 40']);
    expect(placesOf('instance').map(({ kind }) => kind)).toEqual(Array(8).fill('dungeon'));
  });

  it('keep the outings of a guild between its battles', () => {
    const hours = outings.filter(({ bot }) => bot.badge).map(({ hour }) => hour);
    expect([...new Set(hours)].sort((a, b) => a - b)).toEqual([3, 6, 9, 12, 15, 18, 21]);
  });

  it('send a bot only to a raid that it has the gear for', () => {
    const raids = outings.filter(({ intent }) => intent === 'raid');
    const lacks = ({ bot, place }) => !(bot.gearScore >= PACK.maps.get(place).difficulties[0].gearScore);
    expect([raids.length > 100, raids.filter(lacks)]).toEqual([true, []]);
  });
});

describe('a manual preparation', () => {
  it('is refused for an intent that does not recruit, outside a friendly capital, and with nowhere to go', () => {
    const play = new Scenario();
    const who = play.bot('Bo');
    const prepare = (intent, place) => play.send({ type: 'prepare', who, intent, place, seconds: 60 });
    expect([
      prepare('rest', 'free-city'),
      prepare('social', 'larkmead'),
      prepare('social', 'dusk-capital'),
      prepare('raid', 'free-city'),
    ]).toEqual(['not-recruiting', 'not-a-capital', 'not-a-capital', 'no-destination']);
  });

  it('is followed by one hour of its intent, and is dropped by a restart', () => {
    const play = new Scenario();
    const [bo, cy] = play.company('Bo', ['knight', 'mage'], SHY);
    play.prepare([bo], 'adventure', 30);
    const ends = play.now - 0.2 + 30;
    play.prepare([cy], 'social', 600);
    play.waitUntilSecond(ends - 0.1);
    expect(play.engine.interaction(bo)).toMatchObject({ formation: true, nextIntent: 'adventure' });
    play.restart();
    expect([play.engine.why(bo).source, play.engine.why(cy).source]).toEqual(['plan', 'plan']);
    play.prepare([bo], 'adventure', 30);
    const next = play.now - 0.2 + 30;
    play.waitUntilSecond(next + 3599.9);
    expect(play.engine.why(bo)).toMatchObject({ intent: 'adventure', source: 'manual' });
    play.step();
    expect(play.engine.why(bo).source).toBe('plan');
  });
});

describe('bots that prepare', () => {
  it("find each other across capitals by calls at a bounded rate, within a faction and a next intent, and meet at the leader's", () => {
    const play = new Scenario({ settings: NO_RECRUITING });
    const here = play.company('Bo', FIVE.slice(0, 2));
    const there = play.company('Cy', FIVE.slice(2), { at: 'free-city' });
    const foes = play.company('Foe', ['mage'], { at: 'free-city', faction: 'dusk' });
    const others = play.company('Di', ['mage']);
    const plans = () => [...here, ...there].map((id) => play.engine.dayPlan(id));
    const before = plans();
    play.prepare(here, 'instance', 3000);
    play.prepare([...there, ...foes], 'instance', 3000, 'free-city');
    play.prepare(others, 'adventure', 3000);
    play.wait(900);
    expect(play.groupOf(here[0])).toEqual([...names('Bo', 2), ...names('Cy', 3)]);
    expect(new Set([...here, ...there].map((id) => play.body(id).map)).size).toBe(1);
    const calls = play
      .events('CHAT')
      .filter(
        ({ channel, line, actor }) => channel === 'sucheNachGruppe' && line.key !== 'call.reply' && actor !== 'Foe0',
      );
    expect(Math.min(...calls.slice(1).map(({ t }, index) => t - calls[index].t))).toBeGreaterThan(19.9);
    expect(play.events('CHAT').some(({ line }) => line.key === 'call.reply')).toBe(true);
    expect(plans()).toEqual(before);
  });

  it("hold their leader's counts at zero, gather, and step into the activity with no roll for loyalty", () => {
    const play = new Scenario();
    const bots = play.company('Bo', FIVE, { traits: { groupLoyalty: 0 } });
    play.prepare(bots, 'instance', 1500);
    const ends = play.now - 0.2 + 1500;
    play.party(...bots);
    play.as(bots[0], { type: 'afk' });
    play.waitUntilSecond(ends - 1);
    expect(play.engine.interaction(bots[1])).toMatchObject({
      formation: true,
      leaderIdleSeconds: 0,
      leaderAfkSeconds: 0,
    });
    expect(Math.max(...bots.map((id) => distance(play.body(id), play.body(bots[0]))))).toBeLessThan(6);
    play.wait(30);
    const { intent, place } = play.engine.interaction(bots[0]);
    expect(bots.map((id) => play.engine.interaction(id))).toMatchObject(
      bots.map(() => ({ intent, place, leader: 'Bo0', leaving: null })),
    );
    expect(intent).toBe('instance');
  });

  it('return to a manual intent that has not run out when they leave', () => {
    const play = new Scenario();
    const [bo, cy] = play.company('Bo', ['knight', 'mage'], { intent: 'social' });
    play.party(bo, cy);
    play.send({ type: 'intent', who: bo, intent: 'rest', place: 'free-city', seconds: 600 });
    play.wait(1);
    expect(play.engine.why(cy)).toMatchObject({ intent: 'rest', place: 'free-city', source: 'leader' });
    play.as(bo, { type: 'kick', name: 'Bo1' });
    expect(play.engine.why(cy)).toMatchObject({ intent: 'social', place: 'dawn-capital', source: 'manual' });
  });

  it.each([
    ['queue', { intent: 'instance', size: 4, queued: true }],
    ['adventure', { intent: 'adventure', size: 3, queued: false }],
    ['disband', { intent: 'adventure', size: 1, queued: false }],
  ])('and are incomplete at the hour do not set out, but %s', (browser, expected) => {
    const play = new Scenario({ settings: { bots: { groups: { ...NO_CALLS.bots.groups, browser } } } });
    const bots = play.company('Bo', FIVE.slice(0, 4));
    play.prepare(bots, 'instance', 30);
    play.party(...bots);
    play.wait(300);
    const queued = play.engine.snapshot().realm.queue.length > 0;
    expect({ intent: play.engine.inspect(bots[0]).intent, size: play.groupOf(bots[0]).length, queued }).toEqual(
      expected,
    );
    expect(play.events('INSTANCE_ENTERED')).toEqual([]);
    if (queued) expect(play.events('MAP_CHANGED')).toEqual([]);
  });
});

describe('the group manager', () => {
  /** Bots that would never team up by themselves, in groups that are made for them. */
  function preparing(groups, { seconds = 3000, intent = 'instance', ...casting } = {}) {
    const play = new Scenario({ settings: NO_CALLS });
    const made = Object.entries(groups).map(([prefix, spec]) =>
      play.company(prefix, spec.classes ?? spec, { ...casting, ...spec.casting }),
    );
    play.prepare(made.flat(), intent, seconds);
    const ends = play.now - 0.2 + seconds;
    for (const group of made) if (group.length > 1) play.party(...group);
    const run = () => [play.send({ type: 'manage' }), play.wait(12)];
    return { play, made, ends, run };
  }

  it('serves the largest group first, with the roles that it lacks, from loners and smaller groups', () => {
    const { play, made, run } = preparing({
      A: ['knight', 'mage', 'mage'],
      B: ['knight', 'priest'],
      C: ['ranger'],
      D: ['ranger'],
    });
    const target = play.engine.interaction(made[0][0]).place;
    const hash = play.engine.hash();
    expect(play.engine.managerPreview().moves).toEqual(
      expect.arrayContaining([
        { bot: 'B1', from: 'B0', to: 'A0' },
        { bot: 'D0', from: null, to: 'A0' },
      ]),
    );
    expect(play.engine.managerStatus().groups[0]).toMatchObject({
      leader: 'A0',
      complete: false,
      lacking: { tank: 0, healer: 1, damage: 1 },
    });
    expect(play.engine.hash()).toBe(hash);
    run();
    expect(play.groupOf(made[0][0])).toEqual(['A0', 'A1', 'A2', 'B1', 'D0']);
    expect(play.engine.interaction(made[0][0]).place).toBe(target);
  });

  it('takes nobody from a group that is as large, or complete, or led by a person', () => {
    const { play, made, run } = preparing({ A: ['knight', 'mage'], B: ['priest', 'mage'], C: FIVE, D: ['priest'] });
    play.party(play.human('Ann', { level: 25 }), made[3][0]);
    run();
    expect(made.map(([id]) => play.groupOf(id).length)).toEqual([2, 2, 5, 2]);
  });

  it.each([
    ['five levels above', 25, { level: 30 }, true],
    ['six levels above', 25, { level: 31 }, false],
    ['of the other faction', 25, { faction: 'dusk', at: 'free-city' }, false],
    ['of level 85, to those of 84', 84, { level: 85 }, false],
    ["below the level that the leader's dungeon admits", 12, { level: 7 }, false],
  ])('moves a healer %s: %j', (_, level, casting, expected) => {
    const { play, made, run } = preparing({ A: ['knight', 'mage'] }, { level });
    const [healer] = play.company('H', ['priest'], { level, ...casting });
    // No dungeon would be chosen for the one that is too low, so it is given the others' goal.
    if (play.send({ type: 'prepare', who: healer, intent: 'instance', place: 'free-city', seconds: 3000 }) !== 'ok') {
      play.engine.snapshot().planner.bots.at(-1).manual = { ...play.engine.snapshot().planner.bots[0].manual };
      play.send({ type: 'clock', clock: play.engine.clock });
      play.wait(1);
    }
    expect(play.engine.interaction(healer).nextIntent).toBe('instance');
    run();
    expect(play.groupOf(made[0][0]).includes('H0')).toBe(expected);
  });

  it('keeps professions apart', () => {
    const { play, made, run } = preparing(
      { A: ['mage'], B: ['mage'], C: { classes: ['mage'], casting: { profession: 'alchemist' } } },
      { intent: 'profession' },
    );
    run();
    expect(play.groupOf(made[0][0])).toEqual(['A0', 'B0']);
  });

  it('works by itself only in the last ten minutes, every 30 s, and completes a raid of the unsociable', () => {
    const loners = Object.fromEntries(TWENTY.map((name, n) => [`R${n}x`, [name]]));
    const { play, made, ends } = preparing(loners, { ...SHY, level: 85, intent: 'raid', seconds: 900 });
    play.waitUntilSecond(ends - 600.1);
    expect(play.events('INVITE_SENT')).toEqual([]);
    play.wait(36);
    expect(play.groupOf(made[0][0])).toHaveLength(20);
  });
});
