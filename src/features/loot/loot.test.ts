import { describe, expect, it } from 'vitest';
import { Engine } from '../../game/engine.ts';
import { copyOf } from '../../game/format.ts';
import { rulesWith } from '../../game/rules.ts';
import { camp, FIVE, groundWith, PACK, Scenario } from '../../game/test-support.ts';
import { parseTypedCommand } from '../../game/typed-commands.ts';
import { BAG_SLOTS, countIn } from '../../rules/bag.ts';
import { isUpgrade, worthOf } from '../../rules/gear.ts';
import { RecordedHoldings } from '../../sim/engine/holdings/recorded.ts';
import { reinstate } from '../../sim/engine/holdings/reinstate.ts';
import { ROLL_SECONDS } from './protocol.ts';
import { itemsOfBosses } from './rules.ts';

const PRIZE = 'drain-cover';

/** A feeble boss whose only item is a helm of level 12. */
function content() {
  const boss = { ...PACK.monsters.get('old-clog'), toughness: 0.01, mechanics: [], behaviour: 'passive' };
  const items = new Map([...PACK.items].filter(([id, item]) => item.boss !== boss.id || id === PRIZE));
  return groundWith(
    { spawns: [camp(boss.id, 12, 20, 32)] },
    { ...PACK, items, monsters: new Map(PACK.monsters).set(boss.id, boss) },
  );
}

function rolling(makeOthers, { level = 12, seed } = {}) {
  const play = new Scenario({ content: content(), seed });
  const ann = play.human('Ann', { level, x: 19, y: 32 });
  const others = makeOthers(play);
  play.party(ann, ...others);
  const kill = () => {
    const before = play.events('LOOT_OFFERED').length;
    play.until(() => play.monsters()[0].life === 'alive', 200);
    play.as(ann, { type: 'attack', target: play.monsters()[0].id });
    play.until(() => play.events('LOOT_OFFERED').length > before);
  };
  kill();
  const roll = (who, choice) => play.as(who, { type: 'roll', choice, roll: null });
  const result = () => {
    const before = play.log.length;
    const outcome = () => play.log.slice(before).find(({ type }) => type === 'LOOT_WON' || type === 'LOOT_PASSED');
    play.until(outcome, ROLL_SECONDS + 1);
    return outcome();
  };
  return { play, ann, others, roll, result, kill };
}
const person =
  (level = 12) =>
  (play) => [play.human('Bo', { level })];
const bot =
  (level = 12) =>
  (play) => [play.friend('Bo', { level })];

describe('a roll', () => {
  it.each([
    ['need', 'greed', { actor: 'Ann', roll: 'need' }],
    ['pass', 'greed', { actor: 'Bo', roll: 'greed' }],
    ['pass', 'pass', { type: 'LOOT_PASSED' }],
  ])('of %s against %s', (hers, his, outcome) => {
    const { play, ann, others, roll, result } = rolling(person());
    expect([roll(ann, hers), roll(ann, 'need')]).toEqual(['ok', 'no-roll']);
    play.reload();
    play.engine.submit({ type: 'command', who: others[0], command: { type: 'roll', choice: his, roll: null } });
    expect(result()).toMatchObject({ item: PRIZE, ...outcome });
    const holders = [ann, ...others].filter((id) => countIn(play.body(id).bag, PRIZE) > 0);
    expect(holders.map((id) => play.body(id).name)).toEqual(outcome.actor ? [outcome.actor] : []);
    expect(play.engine.violations()).toEqual([]);
  });

  it('among equals goes to either', () => {
    const winners = [1, 2, 3, 4, 5, 6].map((seed) => rolling(person(), { seed }).result().actor);
    expect(new Set(winners)).toEqual(new Set(['Ann', 'Bo']));
  });

  it('takes silence for need where it is an upgrade, when its time is up', () => {
    const { play, result } = rolling(person(60));
    const began = play.now;
    expect(result()).toMatchObject({ actor: 'Ann', roll: 'need' });
    expect(play.now - began).toBeGreaterThanOrEqual(ROLL_SECONDS);
  });

  it('is won by someone who has logged out, or whose bags are full', () => {
    const { play, ann, others, roll, result } = rolling(person());
    const fillers = [...PACK.items.keys()].slice(0, BAG_SLOTS);
    for (const item of fillers) play.give(ann, item);
    roll(others[0], 'greed');
    play.send({ type: 'logout', who: ann });
    play.wait(1);
    expect(play.events('LOOT_WON')[0] ?? result()).toMatchObject({ actor: 'Ann' });
    play.send({ type: 'login', who: ann });
    play.as(ann, { type: 'discard', item: fillers[0], count: 1 });
    play.until(() => countIn(play.body(ann).bag, PRIZE) === 1);
    expect(play.engine.violations()).toEqual([]);
  });

  it('is not won again after a replay that has left it open', () => {
    const { play, ann, others, roll } = rolling(person());
    roll(others[0], 'pass');
    const replayed = copyOf(play.engine.snapshot());
    roll(ann, 'need');
    play.wait(1);
    const [{ content, settings }, rules] = [play.engine, rulesWith()];
    reinstate({ content, rules }, replayed, new RecordedHoldings(rules, play.engine.snapshot(), []));
    play.engine = Engine.restore({ content, settings }, copyOf(replayed));
    play.wait(ROLL_SECONDS + 1);
    expect(countIn(play.body(ann).bag, PRIZE)).toBe(1);
    expect(play.engine.violations()).toEqual([]);
  });

  it('is typed with or without the name of its feature', () => {
    for (const line of ['/roll need', '/loot:roll NEED'])
      expect(parseTypedCommand(line)({})).toEqual({ type: 'roll', choice: 'need', roll: null });
  });
});

describe('a bot', () => {
  it.each([
    [12, 'need'],
    [60, 'greed'],
  ])('needs only an upgrade: level %i', (level, choice) => {
    const { play, ann, others, roll, result } = rolling(bot(level));
    roll(ann, 'pass');
    expect(result()).toMatchObject({ actor: 'Bo', roll: choice });
    play.wait(15);
    expect(play.body(others[0]).gear.head === PRIZE).toBe(choice === 'need');
  });

  it('passes for a person who has won nothing, and not again', () => {
    const { play, ann, roll, result, kill } = rolling(bot());
    play.wait(10);
    roll(ann, 'greed');
    expect(result()).toMatchObject({ actor: 'Ann', roll: 'greed' });
    kill();
    roll(ann, 'greed');
    expect(result()).toMatchObject({ actor: 'Bo', roll: 'need' });
  });

  it('does not take a share of junk for a win', () => {
    const world = content();
    const [junk] = [...PACK.items.values()].filter(({ kind }) => kind === 'junk');
    const drops = Array(2).fill({ item: junk.id, chance: 1 });
    world.monsters.set('rat', { ...world.monsters.get('old-clog'), id: 'rat', rank: 'normal', drops });
    const spawns = [camp('old-clog', 12, 20, 32), camp('rat', 12, 18, 32)];
    const play = new Scenario({ content: groundWith({ spawns }, world) });
    const ann = play.human('Ann', { level: 12, x: 19, y: 32 });
    play.party(ann, play.friend('Bo', { level: 12 }));
    for (const monster of play.monsters().toReversed()) {
      play.as(ann, { type: 'attack', target: monster.id });
      play.until(() => monster.life !== 'alive');
    }
    play.as(ann, { type: 'roll', choice: 'greed', roll: null });
    play.wait(10);
    expect(play.events('LOOT_WON')).toMatchObject([{ actor: 'Ann', item: PRIZE }]);
  });
});

it('a party that breaks up before the last blow still has one item of a boss', () => {
  const play = new Scenario();
  const pair = ['Ann', 'Bo'].map((name) => play.human(name, { level: 85 }));
  play.party(...pair);
  for (const who of pair) play.place(who, PACK.maps.get('undertow').entry, 'undertow');
  play.wait(1);
  const boss = play.monsters('undertow').find(({ monster }) => monster === 'old-clog');
  for (const who of pair) play.place(who, boss);
  for (const who of pair) play.as(who, { type: 'attack', target: boss.id });
  play.as(pair[1], { type: 'leave' });
  play.until(() => boss.life !== 'alive');
  const found = [...boss.spoils.flatMap(({ items }) => items), ...play.events('LOOT_OFFERED').map(({ item }) => item)];
  expect(boss.spoils).toHaveLength(2);
  expect(found.filter((item) => PACK.items.get(item).boss)).toHaveLength(1);
});

it('a cleared dungeon gives each an upgrade', () => {
  const play = new Scenario();
  const bots = play.company('Bo', FIVE, { level: 14 });
  play.party(...bots);
  const before = bots.map((id) => structuredClone(play.body(id)));
  play.enter(bots, 'undertow', 3600);
  while (play.events('INSTANCE_CLEARED').length === 0 && play.now < 3000) play.wait(20);
  play.wait(20);
  const gains = [...play.events('LOOT_WON'), ...play.events('LOOT_GRANTED')];
  const isServed = (body) =>
    gains.some(
      ({ actor, item }) => actor === body.name && item && isUpgrade(PACK, { ...body, level: 85 }, PACK.items.get(item)),
    );
  expect(before.map(isServed)).toEqual(Array(5).fill(true));
  expect(play.engine.violations()).toEqual([]);
});

describe('the default pack', () => {
  it('gives every boss items of its own', () => {
    const bosses = [...PACK.monsters.values()].filter(({ rank }) => rank === 'boss');
    expect(bosses.filter(({ id }) => itemsOfBosses(PACK, [id], 'normal').length < 2)).toEqual([]);
  });

  it('has gear of one strength that suits one build better than another', () => {
    const prefersPlate = (wearer) =>
      worthOf(PACK, wearer, PACK.items.get('faceted-cuirass')) >
      worthOf(PACK, wearer, PACK.items.get('seven-coloured-shell'));
    expect(['knight', 'mage'].map((each) => prefersPlate({ class: each, level: 85 }))).toEqual([true, false]);
  });
});
