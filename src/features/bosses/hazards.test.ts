import { describe, expect, it } from 'vitest';
import { HAZARDS } from '../../content/schema/creatures.ts';
import { GROUND, PACK, Scenario } from '../../game/test-support.ts';
import { isSheltered } from './rules.ts';
import { LAIR, lairWith } from './test-support.ts';

const at = (dx, dy = 0) => ({ x: LAIR.x + dx, y: LAIR.y + dy });
const hazardsOf = (play, id) => play.engine.view(id).self.hazards;
const interruptOf = (play, id) =>
  play.engine
    .inspect(id)
    .abilities.find((each) => PACK.abilities.get(each).effects.some(({ type }) => type === 'interrupt'));

/** A tank who holds the boss, and mages at these distances from it. It returns as the mechanic begins. */
function fight(mechanic, distances, more) {
  const play = new Scenario({ content: lairWith([{ everySeconds: 30, ...mechanic }], more) });
  const tank = play.human('Tank', { level: 40, ...at(-1) });
  const others = distances.map((dx, index) => play.human(`Mage${index}`, { class: 'mage', level: 40, ...at(dx) }));
  const [boss] = play.monsters();
  play.as(tank, { type: 'attack', target: boss.id });
  play.until(() => play.events('BOSS_MECHANIC').length > 0, 100);
  const since = play.now;
  /** In multiples of the mechanic's strength. */
  const harm = (id) => {
    const blows = play.cues.filter(
      (cue) => cue.t > since && cue.type === 'damage' && cue.target === id && cue.amount > 4 * boss.power,
    );
    return Math.round((4 * blows.reduce((sum, { amount }) => sum + amount, 0)) / (100 * boss.power)) / 4;
  };
  const end = () => play.until(() => hazardsOf(play, tank).length === 0, 16);
  return { play, tank, others, boss, harm, end, hazard: hazardsOf(play, tank)[0] };
}

describe('a hazard strikes those who do not do as it asks', () => {
  it.each([
    ['run-out', [5, 6], [1, 0]],
    ['close-in', [3, 4], [0, 1]],
    ['pulse', [2, 15], [1, 1]],
  ])('%s', (type, distances, shares) => {
    const { others, harm, end } = fight({ type }, distances);
    end();
    expect(others.map(harm)).toEqual(shares);
  });

  it('spread, whose ring follows its bearer', () => {
    const { play, others, harm, end, hazard } = fight({ type: 'spread' }, [6, 6, 6]);
    const [near, far] = others.filter((id) => id !== hazard.bearer);
    play.as(hazard.bearer, { type: 'walk', ...at(10) });
    play.as(near, { type: 'walk', ...at(7) });
    end();
    expect([hazard.bearer, near, far].map(harm)).toEqual([0.25, 1, 0]);
  });

  it.each([
    [[6, 6, 6], 0.25],
    [[6, 12, 18], 1],
  ])('stack, which those in the ring share: %j', (distances, share) => {
    const { harm, end, hazard } = fight({ type: 'stack' }, distances);
    end();
    expect(harm(hazard.bearer)).toBe(share);
  });

  it.each([
    [true, [0.25, 0]],
    [false, [1, 1]],
  ])('soak, when someone stands in it: %s', (soaks, shares) => {
    const { play, others, harm, end, hazard } = fight({ type: 'soak' }, [0, 1]);
    if (soaks) play.as(others[0], { type: 'walk', x: hazard.x, y: hazard.y });
    end();
    expect(others.map(harm)).toEqual(shares);
  });

  it('hide', () => {
    const { play, others, harm, end, hazard } = fight({ type: 'hide' }, [0, 1]);
    const [{ x, y }] = hazard.boulders;
    const behind = { x: x + Math.sign(x - hazard.x), y: y + Math.sign(y - hazard.y) };
    expect(isSheltered(PACK.maps.get(GROUND), hazard, behind)).toBe(true);
    play.as(others[0], { type: 'walk', ...behind });
    end();
    expect(others.map(harm)).toEqual([0, 1]);
  });

  it.each([
    [1, 1],
    [2, 0],
  ])('interrupt, which needs two: %i', (interrupts, share) => {
    const { play, others, boss, harm, end } = fight({ type: 'interrupt', count: 2 }, [4, 4]);
    for (const id of others.slice(0, interrupts))
      expect(play.as(id, { type: 'ability', ability: interruptOf(play, id), target: boss.id })).toBe('ok');
    end();
    expect(harm(others[0])).toBe(share);
  });

  it('pool, each second until they step out', () => {
    const { play, others, harm, end } = fight({ type: 'pool' }, [8]);
    play.wait(3.6);
    play.place(others[0], at(11));
    end();
    expect(harm(others[0])).toBe(2);
  });

  it('hold-fire', () => {
    const { play, others, boss, harm } = fight({ type: 'hold-fire' }, [4, 5]);
    for (const id of others) play.as(id, { type: 'attack', target: boss.id });
    play.as(others[1], { type: 'stop' });
    play.wait(3.2);
    expect(others.map(harm)).toEqual([1, 0]);
  });

  it('kite, after which the boss goes back to the tank', () => {
    const { play, tank, others, boss, harm, end } = fight({ type: 'kite', power: 25, seconds: 8 }, [6]);
    play.wait(1);
    expect(boss.target).toBe(others[0]);
    end();
    play.wait(1);
    expect([harm(others[0]) > 0, boss.target]).toEqual([true, tank]);
  });
});

it('goes on across a reload, and ends when its boss gives up', () => {
  const { play, tank, others, hazard } = fight({ type: 'pool' }, [8]);
  play.reload();
  expect(hazardsOf(play, tank)).toEqual([hazard]);
  for (const id of [tank, ...others]) play.stage(id, { type: 'kill' });
  play.wait(1);
  expect(hazardsOf(play, tank)).toEqual([]);
});

it('keeps a mechanic for its phase, which the boss announces once', () => {
  const phases = [{ below: 0.5, says: 'Now!' }];
  const play = new Scenario({
    content: lairWith([{ type: 'pulse', everySeconds: 5, power: 1, phases: [2] }], { phases }),
  });
  const [tank, [boss]] = [play.human('Tank', { level: 40, ...at(-1) }), play.monsters()];
  play.as(tank, { type: 'attack', target: boss.id });
  play.wait(12);
  expect(play.events('BOSS_MECHANIC')).toEqual([]);
  boss.health = boss.maxHealth / 2 - 1;
  play.wait(12);
  expect(play.events('BOSS_PHASE')).toMatchObject([{ phase: 2, text: 'Now!' }]);
  expect(play.events('BOSS_MECHANIC').length).toBeGreaterThan(1);
});

it('gives each of more mechanics than fit into their time its turn', () => {
  const kinds = ['pulse', 'close-in', 'run-out', 'interrupt', 'hide', 'soak'];
  const play = new Scenario({ content: lairWith(kinds.map((type) => ({ type, everySeconds: 8, power: 0.1 }))) });
  play.as(play.human('Tank', { level: 40, ...at(-1) }), { type: 'attack', target: play.monsters()[0].id });
  play.wait(60);
  expect(
    play
      .events('BOSS_MECHANIC')
      .map(({ mechanic }) => mechanic)
      .slice(0, 6),
  ).toEqual(kinds);
});

it('asks something else at each boss of the default pack, with every kind among them', () => {
  const sets = [...PACK.monsters.values()]
    .filter(({ rank }) => rank === 'boss')
    .map(({ mechanics }) => HAZARDS.filter((kind) => mechanics.some(({ type }) => type === kind)));
  expect(new Set(sets.map(String)).size).toBe(33);
  expect(new Set(sets.flat()).size).toBe(HAZARDS.length);
});
