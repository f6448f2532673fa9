import { describe, expect, it } from 'vitest';
import { isInstance } from '../../../../content/world-map.ts';
import { camp, groundWith, NO_RECRUITING, PACK, Scenario } from '../../../../game/test-support.ts';
import { distance } from '../../../../kernel/geometry.ts';
import { travelGraphOf } from '../../../../nav/travel-graph.ts';

const setHealth = (body, share) => Object.assign(body, { health: Math.floor(body.maxHealth * share) });

describe('a bot that is attacked', () => {
  it('drops its activity for the first attacker that really did damage', () => {
    const play = new Scenario({ content: groundWith({ spawns: [camp('training-dummy', 1, 17, 32)] }) });
    const bo = play.bot('Bo', { intent: 'training', level: 40 });
    const [taunter, first, second] = ['Taunter', 'First', 'Second'].map((name) =>
      play.human(name, { faction: 'dusk', level: 30, x: 12, y: 32 }),
    );
    play.until(() => play.body(bo).stance === 'pursue');
    play.as(taunter, { type: 'ability', ability: 'challenge', target: bo });
    play.as(taunter, { type: 'stop' });
    play.wait(2);
    expect(play.engine.why(bo).concern).toBe('activity');
    play.as(first, { type: 'attack', target: bo });
    play.until(() => play.body(bo).attackers.length > 0);
    play.as(second, { type: 'attack', target: bo });
    play.wait(4);
    expect(play.body(bo).target).toBe(first);
    expect(play.engine.why(bo)).toMatchObject({ concern: 'defend', reason: 'First hurt it' });
    play.until(() => play.body(first).life === 'dead');
    play.wait(2);
    expect(play.body(bo).target).toBe(second);
  });

  it.each([
    [0.255, 'defend'],
    [0.245, 'flee'],
  ])('with %d of its health, and losing, chooses to %s', (share, concern) => {
    const play = new Scenario();
    const bo = play.bot('Bo', { level: 60 });
    const foe = play.human('Foe', { faction: 'dusk', level: 1 });
    // The foe is too weak to matter, and is kept whole.
    Object.assign(play.body(foe), { maxHealth: 1e6, health: 1e6 });
    play.as(foe, { type: 'attack', target: bo });
    setHealth(play.body(bo), share);
    play.wait(3);
    expect(play.engine.why(bo).concern).toBe(concern);
  });

  it('outruns a monster that it cannot beat', () => {
    const play = new Scenario({ content: groundWith({ spawns: [camp('young-wolf', 31, 40, 40)] }) });
    const bo = play.bot('Bo', { x: 39, y: 40 });
    play.until(() => play.engine.why(bo).concern === 'flee');
    play.until(() => play.engine.why(bo).concern === 'recover');
    expect(play.events('DEATH')).toEqual([]);
    expect(distance(play.body(bo), { x: 40, y: 40 })).toBeGreaterThan(18);
  });

  it('finishes an enemy that is worse off than itself', () => {
    const play = new Scenario({ content: groundWith({ spawns: [camp('young-wolf', 15, 17, 32)] }) });
    const bo = play.bot('Bo');
    play.until(() => play.body(bo).attackers.length > 0);
    setHealth(play.body(bo), 0.24);
    setHealth(play.monsters()[0], 0.2);
    play.until(() => play.events('LOOT').length > 0, 90);
    expect(play.engine.why(bo).switches.map(({ to }) => to)).not.toContain('flee');
  });
});

describe('after a fight', () => {
  it.each([
    ['knight', { health: 100 }, 'eat'],
    ['priest', { health: 100 }, 'cast'],
    ['mage', { mana: 0 }, 'drink'],
  ])('a %s with %o starts to %s, and then goes on', (characterClass, state, task) => {
    const play = new Scenario();
    const bo = play.bot('Bo', { class: characterClass, intent: 'adventure' });
    Object.assign(play.body(bo), state);
    play.give(bo, 'bread', 3);
    play.give(bo, 'spring-water', 3);
    play.until(() => play.body(bo).task?.kind === task, 15);
    play.until(() => play.engine.why(bo).concern === 'activity');
    expect(play.body(bo).health).toBeGreaterThan(0.85 * play.body(bo).maxHealth);
  });
});

describe('a dead bot', () => {
  it('runs from the graveyard back to its corpse, even across a restart', () => {
    const play = new Scenario();
    const bo = play.bot('Bo', { x: 55, y: 5 });
    play.stage(bo, { type: 'kill' });
    play.until(() => play.body(bo).life === 'ghost');
    expect(distance(play.body(bo), { x: 4, y: 60 })).toBeLessThanOrEqual(2);
    play.restart();
    expect(play.until(() => play.body(bo).life === 'alive')).toBeGreaterThan(14);
    expect(distance(play.body(bo), { x: 55, y: 5 })).toBeLessThanOrEqual(5);
  });
});

describe('a trip', () => {
  function trip(place, casting) {
    const play = new Scenario();
    const bo = play.bot('Bo', { at: 'dawn-capital', level: 85, ...casting });
    play.send({ type: 'intent', who: bo, intent: 'rest', place, seconds: 3600 });
    play.until(() => play.body(bo).map === place && !play.body(bo).ride, 480);
    return { by: play.events('MAP_CHANGED').map(({ by }) => by), zen: play.body(bo).zen };
  }

  it('takes portals and the ferry', () => expect(trip('rimeholm').by).toEqual(['portal', 'ferry']));

  it('flies if the bot can pay the fare, and walks if it cannot', () => {
    expect(trip('hartwood', { zen: 15 })).toEqual({ by: ['taxi'], zen: 0 });
    expect(trip('hartwood', { zen: 14 })).toEqual({ by: ['portal', 'portal'], zen: 14 });
  });

  it('that fails is tried again after growing pauses, and the bot counts as stuck after 120 s', () => {
    const play = new Scenario();
    const bo = play.bot('Bo', { intent: null });
    play.wait(1000);
    const times = play.events('TRIP_FAILED').map(({ t }) => t);
    expect(times.slice(1, 8).map((t, index) => Math.round(t - times[index]))).toEqual([5, 10, 20, 40, 80, 160, 300]);
    expect(play.events('BOT_STUCK')[0].t - times[0]).toBeGreaterThanOrEqual(120);
    expect(play.events('BOT_STUCK')[0].t - times[0]).toBeLessThanOrEqual(130);
    play.place(bo, PACK.maps.get('free-city').entry, 'free-city');
    play.until(() => play.body(bo).map === play.engine.why(bo).place, 600);
  });
});

describe('traffic in both directions over every portal, ferry and flight', () => {
  it('gets through, round after round, and leaves nobody standing at a crossing', () => {
    const play = new Scenario({ settings: NO_RECRUITING });
    const crossings = [...PACK.maps.keys()]
      .flatMap((map) => travelGraphOf(PACK).departures(map))
      .filter(({ from, to }) => !isInstance(from.map) && !isInstance(to.map) && to.map.id !== PACK.siege.huntingGround);
    const travellers = crossings.flatMap((crossing, index) =>
      [0, 1, 2].map((n) => {
        const { link, from, to } = crossing;
        const faction = link.faction ?? ([from.map.territory, to.map.territory].includes('dusk') ? 'dusk' : 'dawn');
        return { crossing, id: play.bot(`T${index}x${n}`, { faction, level: 85, zen: 5000, at: from.map.id }) };
      }),
    );
    for (let round = 0; round < 3; round++) {
      for (const {
        id: who,
        crossing: { from, to },
      } of travellers) {
        play.engine.submit({
          type: 'stage',
          who,
          staging: { type: 'place', map: from.map.id, x: from.stop.x, y: from.stop.y },
        });
        play.engine.submit({ type: 'intent', who, intent: 'leisure', place: to.map.id, seconds: 3600 });
      }
      play.wait(240);
      expect(travellers.filter(({ id, crossing }) => play.engine.find(id).map !== crossing.to.map.id)).toEqual([]);
      const bodies = travellers.map(({ id }) => play.body(id));
      const crowds = crossings.map(
        ({ to }) => bodies.filter((body) => body.map === to.map.id && distance(body, to.stop) <= 3).length,
      );
      expect(Math.max(...crowds)).toBeLessThanOrEqual(2);
    }
    const used = new Set(play.events('MAP_CHANGED').map(({ from, map }) => `${from} ${map}`));
    expect(crossings.filter(({ from, to }) => !used.has(`${from.map.id} ${to.map.id}`))).toEqual([]);
    expect([...play.events('BOT_STUCK'), ...play.events('TRIP_FAILED')]).toEqual([]);
  });
});

describe('an exception in one bot', () => {
  it('resets it and is counted, while the others go on', () => {
    const play = new Scenario();
    const [bo] = ['Bo', 'Cy'].map((name) => play.bot(name, { at: 'dawn-capital', intent: 'leisure' }));
    play.wait(5);
    const [pilot] = play.engine.snapshot().zones.flatMap(({ pilots }) => pilots);
    pilot.errand.steps = [{ type: 'nonsense' }];
    play.wait(60);
    expect(play.events('BOT_FAULT').map(({ actor }) => actor)).toEqual(['Bo']);
    expect(play.engine.why(bo).concern).toBe('activity');
    expect(pilot.thoughtAt).toBeGreaterThan(play.events('BOT_FAULT')[0].t * 10);
  });
});
