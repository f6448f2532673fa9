import { describe, expect, it } from 'vitest';
import { catalogEntrySchema, INTENTS } from '../../../content/schema/bots.ts';
import { PACK, Scenario } from '../../../game/test-support.ts';

const entry = (intent, fields = {}) => catalogEntrySchema.parse({ id: intent, intent, weight: 1, ...fields });
const at = (day, hour, minute, second = 0) => Date.UTC(2027, 0, day, hour, minute, second);
const blocksOf = (play, suits = () => true) =>
  play.engine
    .residents()
    .filter(suits)
    .flatMap(({ id }) => play.engine.dayPlan(id).blocks);
const shareOf = (blocks, intent) => blocks.filter((block) => block.intent === intent).length / blocks.length;

describe('the population', () => {
  const { engine } = new Scenario({ bots: 1000 });
  const residents = engine.residents();

  it('has unique names, even factions, and two fifths at the highest level', () => {
    expect(new Set(residents.map(({ name }) => name.toLowerCase())).size).toBe(1000);
    expect(residents.filter(({ faction }) => faction === 'dawn').length / 1000).toBeCloseTo(0.5, 1);
    expect(residents.filter(({ level }) => level === 85).length / 1000).toBeCloseTo(0.4, 1);
    expect(new Set(residents.map(({ level }) => level)).size).toBeGreaterThan(80);
  });

  it('starts at the places of its plans, or with its guild at the castle', () => {
    const placeOf = (id) => (engine.inspect(id).guild ? 'castle' : engine.dayPlan(id).blocks[19].place);
    // A few keep pace with their cohort instead.
    const { planner } = engine.world.coordinator;
    const others = residents.filter(({ id }) => !planner.get(id).orders.reason.endsWith('who set out with it'));
    expect(others.length).toBeGreaterThan(900);
    expect(others.filter(({ id, map }) => placeOf(id) !== map)).toEqual([]);
  });

  it('has personalities, with a loyalty of 0.25 unless set', () => {
    expect(engine.personality(engine.find('Arthoran').id)).toMatchObject({ groupLoyalty: 0.35, language: 'en' });
    expect(engine.personality(engine.find('Hildrun').id)).toMatchObject({ groupLoyalty: 0.25, language: 'de' });
    for (const trait of ['sociability', 'aggression', 'curiosity', 'diligence']) {
      const values = residents.map(({ id }) => engine.personality(id)[trait]).sort();
      expect([values[0] >= 0, values[50] < 0.25, values[950] > 0.75, values[999] <= 1]).toEqual([
        true,
        true,
        true,
        true,
      ]);
    }
  });

  it('shrinks by logging out, and grows by logging in and then by making more', () => {
    const play = new Scenario({ bots: 10 });
    const online = (bots) => {
      play.send({ type: 'population', bots });
      play.wait(1);
      return [play.engine.residents().filter((resident) => resident.online).length, play.engine.residents().length];
    };
    expect([online(4), online(8), online(15)]).toEqual([
      [4, 10],
      [8, 10],
      [15, 15],
    ]);
    expect(play.engine.why(8).concern).not.toBe('offline');
  });
});

describe('a day plan', () => {
  it("has a block for each hour, uses every intent, and keeps off the enemy's land and land too hard", () => {
    const play = new Scenario({ bots: 600 });
    expect(play.engine.dayPlan(1).blocks.map(({ hour }) => hour)).toEqual([...Array(24).keys()]);
    expect(new Set(blocksOf(play).map(({ intent }) => intent))).toEqual(new Set(INTENTS));
    const maps = blocksOf(play, ({ faction, level }) => faction === 'dawn' && level < 20).map(({ place }) =>
      PACK.maps.get(place),
    );
    expect(maps.filter(({ territory, levels }) => territory === 'dusk' || levels?.[0] > 22)).toEqual([]);
  });

  it('is drawn by weight, hour, level and profession', () => {
    const catalog = [
      entry('rest', { weight: 3, hours: [0, 11] }),
      entry('social', { hours: [0, 11] }),
      entry('training', { hours: [12, 23], levels: [85, 85] }),
      entry('economy', { hours: [12, 23], levels: [1, 84], professions: ['smith'], places: ['free-city'] }),
    ];
    const play = new Scenario({ bots: 400, catalog });
    // A guild's sieges take the place of what was drawn.
    const drawn = (suits) => blocksOf(play, (bot) => !bot.badge && suits(bot));
    const late = (suits) => drawn(suits).filter(({ hour }) => hour >= 12);
    expect(
      shareOf(
        drawn(() => true).filter(({ hour }) => hour < 12),
        'rest',
      ),
    ).toBeCloseTo(0.75, 1);
    expect(
      shareOf(
        late(({ level }) => level === 85),
        'training',
      ),
    ).toBe(1);
    const smiths = late(({ level, profession }) => level < 85 && profession === 'smith');
    expect(new Set(smiths.map(({ intent, place }) => `${intent} ${place}`))).toEqual(new Set(['economy free-city']));
    expect(
      shareOf(
        late(({ level, profession }) => level < 85 && profession !== 'smith'),
        'rest',
      ),
    ).toBe(1);
  });

  it('leans with personality', () => {
    const play = new Scenario({ bots: 400 });
    const social = (suits) =>
      shareOf(
        blocksOf(play, ({ id }) => suits(play.engine.personality(id).sociability)),
        'social',
      );
    expect(social((sociability) => sociability > 0.7)).toBeGreaterThan(2 * social((sociability) => sociability < 0.3));
  });

  it('is followed from hour to hour', () => {
    const catalog = [entry('rest', { hours: [0, 19] }), entry('training', { hours: [20, 23] })];
    const play = new Scenario({ bots: 1, catalog, clock: at(4, 19, 59) });
    play.wait(59.9);
    expect(play.engine.inspect(1).intent).toBe('rest');
    play.step();
    expect(play.engine.inspect(1).intent).toBe('training');
  });

  it('outlasts a restart, a new catalog and a clock set back, and the next day uses the new catalog', () => {
    const play = new Scenario({ bots: 3, clock: at(4, 23, 59) });
    const monday = play.engine.dayPlan(2);
    play.send({ type: 'catalog', entries: [entry('training')] });
    play.restart();
    play.waitUntilSecond(59.9);
    expect(play.engine.dayPlan(2)).toEqual(monday);
    play.step();
    expect(play.engine.dayPlan(2).date).toBe('2027-01-05');
    expect(shareOf(blocksOf(play), 'training')).toBe(1);
    play.send({ type: 'clock', clock: at(4, 23, 0) });
    play.wait(1);
    expect(play.engine.dayPlan(2)).toEqual(monday);
  });

  it('stays as stored when the bot outgrows a place, though the bot goes elsewhere', () => {
    const play = new Scenario({ catalog: [entry('adventure')], clock: at(4, 19, 59) });
    const bo = play.bot('Bo', { level: 2, at: 'larkmead', intent: null });
    play.engine.snapshot().realm.members[0].summary.level = 22;
    play.body(bo).level = 22;
    play.wait(61);
    expect(play.engine.dayPlan(bo).blocks[20].place).toBe('larkmead');
    expect(play.engine.why(bo).place).toBe('hartwood');
  });
});

describe('a manual intent', () => {
  it('overrides the plan until its deadline, across the hour and a restart', () => {
    const play = new Scenario({ bots: 1, catalog: [entry('rest')], clock: at(4, 19, 55) });
    const deadline = play.now + 0.1 + 600;
    expect(play.send({ type: 'intent', who: 1, intent: 'training', place: 'free-city', seconds: 600 })).toBe('ok');
    play.restart();
    play.waitUntilSecond(deadline - 0.1);
    expect(play.engine.why(1)).toMatchObject({ intent: 'training', source: 'manual' });
    expect(play.body(1).map).toBe('free-city');
    play.step();
    expect(play.engine.why(1)).toMatchObject({ intent: 'rest', source: 'plan' });
  });

  it('is refused for a human, and for a place that is not there', () => {
    const play = new Scenario({ bots: 1 });
    const order = (who, place) => play.send({ type: 'intent', who, intent: 'rest', place, seconds: 60 });
    expect([order(play.human('Ann'), 'free-city'), order(1, 'free-city/moon')]).toEqual(['not-a-bot', 'unknown-place']);
  });
});

it('lets a person in at once while a thousand bots are still coming', () => {
  const play = new Scenario();
  const online = () => play.engine.residents().filter((resident) => resident.bot && resident.online).length;
  play.engine.submit({ type: 'population', bots: 1001 });
  play.human('Ann');
  expect(play.engine.view(play.engine.find('Ann').id)).not.toBeNull();
  expect(online()).toBeLessThan(1001);
  play.wait(1);
  expect(online()).toBe(1001);
});
