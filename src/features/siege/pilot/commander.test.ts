import { describe, expect, it } from 'vitest';
import { PACK } from '../../../game/test-support.ts';
import { within } from '../../../kernel/geometry.ts';
import { tieTogether } from '../../ties/index.ts';
import { nextWork } from '../rules/works-plan.ts';
import { packWith, SiegeScenario } from '../test-support.ts';

const IN_CAMP = { x: 93, y: 44 };
const said = (play) =>
  play
    .events('CHAT')
    .filter(({ channel }) => channel === 'side')
    .map(({ line }) => line.key.replace('answer.siege.', ''));
const realmOf = (play) => play.engine.world.coordinator.realm;

describe('a bot that commands', () => {
  it('takes up another plan when the wall does not give, and says why', () => {
    const play = new SiegeScenario();
    play.army('Attack1', 10, IN_CAMP);
    play.hold('Start');
    play.until(() => play.events('SIEGE_PLAN').some(({ reason }) => reason === 'stalled'), 260);
    play.wait(1);
    const [before, after] = play.events('SIEGE_PLAN').slice(-2);
    expect(after.plan).not.toBe(before.plan);
    expect(said(play).slice(-2)).toEqual(['why.stalled', `plan.${after.plan}`]);
  });

  it.each(['split', 'feint', 'barrage', 'rush'])('opens with %s if that has fared best against this owner', (best) => {
    const play = new SiegeScenario();
    play.hold('Idle1');
    const [lord, other] = [play.lord({ x: 93, y: 230 }), play.member('Other', 'Stranger')];
    const [master] = play.army('Attack1', 10, IN_CAMP);
    const guildOf = (who) => realmOf(play).roster.get(who).guild;
    for (const plan of ['split', 'feint', 'barrage', 'rush'])
      for (const [opponent, isGood] of [
        [lord, plan === best],
        [other, plan !== best],
      ])
        realmOf(play).state.battles.lessons.push({
          guild: guildOf(master),
          opponent: guildOf(opponent),
          plan,
          wall: 0,
          minutes: 6,
          progress: isGood ? 2 : 0.5,
        });
    play.hold('Start');
    play.until(() => play.events('SIEGE_PLAN', 'Attack1x0').length > 0);
    expect(play.events('SIEGE_PLAN', 'Attack1x0')).toMatchObject([{ plan: best, reason: 'worked-before' }]);
  });

  it.each(['split', 'rush'])('opens with %s against a new owner, if that has fared best against others', (best) => {
    const play = new SiegeScenario();
    play.hold('Idle1');
    play.lord({ x: 93, y: 230 });
    const [opponent, guild] = [play.member('Other', 'Stranger'), play.army('Attack1', 10, IN_CAMP)[0]].map(
      (who) => realmOf(play).roster.get(who).guild,
    );
    for (const plan of ['split', 'feint', 'barrage', 'rush']) {
      const progress = plan === best ? 2 : 0.5;
      realmOf(play).state.battles.lessons.push({ guild, opponent, plan, wall: 0, minutes: 6, progress });
    }
    play.hold('Start');
    play.until(() => play.events('SIEGE_PLAN', 'Attack1x0').length > 0);
    expect(play.events('SIEGE_PLAN', 'Attack1x0')).toMatchObject([{ plan: best, reason: 'worked-before' }]);
  });

  it.each([
    ['a stranger', 0, [['Attack2'], []]],
    ['a friend', 0.9, [['Attack2'], ['Attack2']]],
    ['someone whom it has a grudge against', -0.9, [[], []]],
  ])('keeps a truce with %s for as long as it suits', (_, strength, truces) => {
    const play = new SiegeScenario();
    play.hold('Idle1');
    const [[one], [other]] = [
      play.army('Attack1', 2, { ...IN_CAMP, traits: { aggression: 0 } }),
      play.army('Attack2', 2, { ...IN_CAMP, traits: { aggression: 0 } }),
    ];
    if (strength) tieTogether(realmOf(play), one, other, strength > 0 ? 'cohort' : 'rival', strength);
    play.hold('Start');
    play.wait(25);
    const before = play.armyOf(one).truces;
    if (strength >= 0) expect(play.armyOf(one).plan).toBe(play.armyOf(other).plan);
    for (const gate of [5, 2, 1]) play.damage('gate', gate);
    play.damage('statue', 1);
    play.wait(8);
    expect([before, play.armyOf(one).truces]).toEqual(truces);
  });

  it('betrays a partner at the barring statue, if it is aggressive', () => {
    const play = new SiegeScenario();
    play.army('Attack1', 2, { ...IN_CAMP, traits: { aggression: 1 } });
    play.army('Attack2', 2, { ...IN_CAMP, traits: { aggression: 0 } });
    play.hold('Start');
    play.wait(20);
    for (const gate of [5, 2, 1]) play.damage('gate', gate);
    play.damage('statue', 1, 1_400_000);
    play.wait(12);
    expect(play.events('SIEGE_TRUCE').map(({ change }) => change)).toEqual(['offered', 'made', 'betrayed']);
    expect(play.events('SIEGE_TRUCE').at(-1).side).toBe('Attack1');
  });
});

describe('a squad', () => {
  it('stands with its tank ahead and its healer behind, and spreads out under fire', () => {
    const { fittings } = PACK.siege;
    const aimed = { ...fittings['defense-machine'], targets: [{ x1: 93, y1: 96, x2: 93, y2: 96 }] };
    const play = new SiegeScenario({ content: packWith({ fittings: { ...fittings, 'defense-machine': aimed } }) });
    const ann = play.member('Attack1', 'Ann', IN_CAMP);
    const bots = play.army('Attack1', 4, { x: 93, y: 85 });
    const lord = play.onSide('Defense', 'Lord', { x: 81, y: 189 });
    play.hold('Start');
    play.type(ann, '/siege order defend 93 90');
    play.wait(15);
    expect(bots.map((bot) => play.body(bot).y - 90)).toEqual([1, -2, 0, 0]);
    const width = () =>
      Math.max(...bots.map((bot) => play.body(bot).x)) - Math.min(...bots.map((bot) => play.body(bot).x));
    const close = width();
    play.type(lord, '/operate');
    for (let shot = 0; shot < 5; shot++) {
      play.type(lord, '/fire 1');
      play.wait(2);
    }
    expect([close, width()]).toEqual([4, 8]);
  });

  it('is not drawn off by a life stone and a defender behind a wall that is breached far away', () => {
    const play = new SiegeScenario();
    const ann = play.member('Attack1', 'Ann', IN_CAMP);
    const bots = play.army('Attack1', 4, { x: 119, y: 105 });
    const foe = play.onSide('Defense', 'Foe', { x: 112, y: 118 });
    play.hold('Start');
    play.damage('gate', 4);
    play.give(foe, 'life-stone');
    play.as(foe, { type: 'use', item: 'life-stone' });
    play.type(ann, '/siege order defend 112 111');
    play.wait(10);
    for (let second = 0; second < 10; second++) {
      play.wait(1);
      expect(bots.filter((bot) => !within(play.body(bot), { x: 112, y: 111 }, 4))).toEqual([]);
    }
  });

  it('strikes one target, and destroys a life stone', () => {
    const play = new SiegeScenario();
    const ann = play.member('Attack1', 'Ann', IN_CAMP);
    const bots = play.army('Attack1', 4, { x: 93, y: 90 });
    const foes = [88, 98, 93].map((x, index) => play.onSide('Defense', `Foe${index}`, { x, y: 125 }));
    play.hold('Start');
    play.type(ann, '/siege order defend 93 90');
    play.wait(5);
    for (const [index, who] of foes.entries()) play.place(who, { x: [89, 97, 93][index], y: 94 });
    play.give(foes[2], 'life-stone');
    play.as(foes[2], { type: 'use', item: 'life-stone' });
    play.wait(2);
    expect(new Set(bots.map((bot) => play.body(bot).target)).size).toBe(1);
    play.until(() => play.events('LIFE_STONE_DESTROYED').length > 0, 600);
  });
});

describe('a bot guild that holds the castle', () => {
  it.each([
    ['a stranger', 0, false],
    ['a friend', 0.9, true],
  ])('follows %s into an alliance: %s', (_, strength, follows) => {
    const play = new SiegeScenario();
    play.hold('Idle1');
    const [[lord]] = [play.army('Defense', 1), play.army('Attack1', 1)];
    play.siege({ type: 'side', guild: 'Defense', side: null });
    play.siege({ type: 'owner', guild: 'Defense' });
    const ann = play.member('Upstarts', 'Ann');
    if (strength) tieTogether(realmOf(play), lord, ann, 'cohort', strength);
    expect(play.type(ann, '/guild ally Defense')).toBe('ok');
    play.wait(35);
    const [own, theirs] = [lord, ann].map((who) => play.body(who).badge.alliance);
    expect(own === theirs).toBe(follows);
  });

  it('strengthens what fell in the last battle first', () => {
    const play = new SiegeScenario();
    const next = (fallen) =>
      nextWork(PACK.siege, play.status.structures, { zen: 1_000_000, jewels: 3 }, fallen).commission;
    expect([next([]), next([{ kind: 'gate', number: 6 }])]).toMatchObject([
      { kind: 'statue', number: 1, upgrade: 'life' },
      { kind: 'gate', number: 6, upgrade: 'life' },
    ]);
  });
});
