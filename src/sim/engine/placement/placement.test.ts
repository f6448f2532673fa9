import { describe, expect, it } from 'vitest';
import { rulesWith } from '../../../game/rules.ts';
import { Scenario } from '../../../game/test-support.ts';
import { between, createRandom, pick } from '../../../kernel/random.ts';
import { hashOf } from '../stored/snapshot.ts';
import { balance, loadOf } from './balance.ts';
import { LocalHost } from './host.ts';
import { RemoteHost, serveCall } from './remote-host.ts';

/** Small zones, so that annexes open and close. The battle begins after twenty seconds. */
const SETUP = { bots: 150, clock: Date.UTC(2027, 0, 4, 19, 59, 40), settings: { room: { capital: 8, wild: 3 } } };

/** As far away as another machine: only text passes. */
function distantHost(name, { content, settings }) {
  const host = new LocalHost(name, { content, settings, rules: rulesWith() });
  return new RemoteHost(name, (text) => {
    const reply = serveCall(host, text);
    return () => reply;
  });
}

function looksAt({ engine }) {
  const ids = engine.residents().map(({ id }) => id);
  const { reports } = engine;
  return {
    playerFrames: engine.playerFrames(ids),
    characters: ids.map((id) => [engine.inspect(id), engine.why(id)]),
    siege: engine.siegeOverview(),
    reports: [reports.money(), reports.zone('castle'), reports.visits()],
  };
}

describe('zones that are moved between hosts at random', () => {
  const [home, spread] = [new Scenario(SETUP), new Scenario(SETUP)];
  const { placement } = spread.engine;
  const random = createRandom(1, 'moves');
  for (const name of ['east', 'west']) placement.enlist(distantHost(name, spread.engine));
  for (let round = 0; round < 200; round++) {
    placement.move(pick(random, placement.ids), pick(random, placement.hosts));
    for (const play of [home, spread]) play.wait(0.4);
  }

  it('give the same state and events', () => {
    expect(new Set(spread.engine.reports.zones().map(({ host }) => host)).size).toBe(3);
    expect(spread.engine.hash()).toBe(home.engine.hash());
    expect(spread.log).toEqual(home.log);
    expect(spread.engine.violations()).toEqual([]);
  });

  it('look the same to players and operators', () => expect(looksAt(spread)).toEqual(looksAt(home)));

  it('are saved as they are at one tick, though they are copied over many', () => {
    for (const { engine } of [home, spread]) {
      const capturing = engine.beginCapture();
      while (capturing.copyNext()) for (let left = between(random, 0, 4); left > 0; left--) engine.step();
      const hash = engine.hash();
      const { coordinator, zones } = capturing.finish(structuredClone(engine.coordinatorSnapshot()));
      engine.step();
      expect(hashOf({ ...coordinator, zones: [...zones].filter(Boolean) })).toBe(hash);
    }
  });

  it('come home when their host is dismissed', () => {
    const hash = spread.engine.hash();
    placement.gatherHome();
    expect(new Set(spread.engine.reports.zones().map(({ host }) => host))).toEqual(new Set(['thread 1']));
    expect(spread.engine.hash()).toBe(hash);
  });
});

describe('balancing', () => {
  const burden = (bearer, own, zones) => ({ bearer, own, zones: new Map(Object.entries(zones)) });

  it('counts what a bearer does apart from its zones', () => {
    const burdens = [burden('a', 40, { w: 30, x: 20, y: 10, z: 20 }), burden('b', 0, {})];
    balance(burdens, 6);
    expect(burdens.map(loadOf)).toEqual([60, 60]);
  });

  it('leaves alone what a move would not mend', () => {
    expect(balance([burden('a', 0, { x: 100 }), burden('b', 0, { y: 10 })], 6)).toEqual([]);
    expect(balance([burden('a', 0, { x: 100, z: 1 }), burden('b', 0, { y: 98 })], 6)).toEqual([]);
  });
});
