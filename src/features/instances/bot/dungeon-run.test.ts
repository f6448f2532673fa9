import { describe, expect, it } from 'vitest';
import { FIVE, PACK, Scenario, TWENTY } from '../../../game/test-support.ts';

const inside = (play, ids) => ids.every((id) => play.zoneOf(id)?.includes('#'));
const trouble = (play) => [...play.events('BOT_STUCK'), ...play.events('BOT_FAULT'), ...play.engine.violations()];

function outing({ classes = FIVE, intent = 'instance', mode = 'clear', level = 62, seed } = {}) {
  const play = new Scenario({ settings: { instances: { mode } }, seed });
  const bots = play.company('Bo', classes, { level, zen: 500 });
  play.prepare(bots, intent, 30);
  const ends = play.now - 0.2 + 30 + 3600;
  play.party(...bots);
  return { play, bots, ends };
}

/** Puts a party into a dungeon, whatever its roles. */
function enter(play, ids, map = 'ember-foundry') {
  for (const id of ids) play.place(id, PACK.maps.get(map).entry, map);
  play.wait(1);
}

describe.each(['clear', 'visit'])('in %s mode, a complete group', (mode) => {
  it('travels to one copy, stays across a restart, and rests outside for the last five minutes', () => {
    const { play, bots, ends } = outing({ mode });
    play.until(() => inside(play, bots), 480);
    expect(new Set(bots.map((id) => play.zoneOf(id))).size).toBe(1);
    expect(play.events('MAP_CHANGED').map(({ by }) => by)).not.toContain('browser');
    play.wait(200);
    play.restart();
    play.waitUntilSecond(ends - 300.1);
    expect(inside(play, bots)).toBe(true);
    play.until(() => bots.every((id) => !play.zoneOf(id).includes('#')), 15);
    const health = bots.map((id) => play.body(id).health / play.body(id).maxHealth);
    play.waitUntilSecond(ends - 1);
    expect(play.events('MAP_CHANGED').at(-1).t).toBeLessThan(ends - 280);
    play.wait(2);
    const fought = mode === 'clear';
    expect(play.events('OUTING_ENDED')).toMatchObject(
      bots.map(() => ({ entered: true, cleared: fought, carried: false })),
    );
    expect([
      play.events('BOSS_KILLED').length,
      play.events('INSTANCE_CLEARED').length,
      play.events('KILL').length > 0,
    ]).toEqual(fought ? [3, 1, true] : [0, 0, false]);
    if (fought)
      expect(
        new Set(
          play
            .events('LOOT')
            .filter(({ items }) => items.length > 0)
            .map(({ actor }) => actor),
        ).size,
      ).toBe(5);
    else expect([new Set(health).size, Math.min(...health) >= 0.5, Math.min(...health) < 0.9]).toEqual([5, true, true]);
    expect(trouble(play)).toEqual([]);
  });

  it('of twenty goes into one copy of a raid', () => {
    const { play, bots } = outing({ classes: TWENTY, intent: 'raid', level: 85, mode });
    play.until(() => inside(play, bots), 480);
    expect(play.engine.view(bots[0]).self.instance.players).toBeGreaterThanOrEqual(25);
    expect(new Set(bots.map((id) => play.zoneOf(id))).size).toBe(1);
    // Fresh level 85s get nowhere.
    if (mode === 'clear') play.until(() => play.events('GROUP_WIPED').length > 0, 600);
  });

  it('turns down invitations and leaves no party while inside', () => {
    const { play, bots } = outing({ mode });
    play.until(() => inside(play, bots), 480);
    play.engine.snapshot().planner.bots[4].membership.resolved = 'plan';
    play.as(bots[0], { type: 'kick', name: 'Bo3' });
    const loner = play.friend('Cy0', { level: 62 });
    play.place(loner, PACK.maps.get('ember-foundry').entry, 'ember-foundry');
    // Alone and alive, it would walk out before it answers.
    play.stage(loner, { type: 'kill' });
    play.as(play.human('Ann'), { type: 'invite', name: 'Cy0' });
    play.wait(30);
    expect(play.engine.interaction(bots[4])).toMatchObject({ leaving: 'plan', leader: 'Bo0' });
    expect(play.events('INVITE_DECLINED', 'Cy0')).toMatchObject([{ reason: 'inside' }]);
  });
});

describe('a group in a dungeon', () => {
  it('comes back from the door after a wipe, and gives up after three', () => {
    const { play, bots } = outing();
    play.until(() => inside(play, bots), 480);
    for (let wipe = 1; wipe <= 3; wipe++) {
      const kills = play.events('KILL').length;
      play.until(() => play.events('KILL').length > kills, 200);
      for (const who of bots) play.engine.submit({ type: 'stage', who, staging: { type: 'kill' } });
      play.wait(1);
      expect(play.events('GROUP_WIPED')).toHaveLength(wipe);
    }
    play.until(() => bots.every((id) => !play.zoneOf(id).includes('#') && play.body(id).life === 'alive'), 60);
    play.wait(400);
    expect(play.events('INSTANCE_ENTERED')).toHaveLength(5);
    expect(trouble(play)).toEqual([]);
  });

  it('fails without a healer', () => {
    const play = new Scenario();
    const bots = play.company('Bo', ['knight', 'mage', 'mage', 'ranger', 'ranger'], {
      level: 62,
      traits: { groupLoyalty: 1 },
    });
    play.party(...bots);
    play.send({ type: 'intent', who: bots[0], intent: 'instance', place: 'ember-foundry', seconds: 3600 });
    enter(play, bots);
    play.until(() => play.events('GROUP_WIPED').length === 3, 1800);
    expect(play.events('INSTANCE_CLEARED')).toEqual([]);
  });

  it('led by a damage dealer has only its tank pull', () => {
    const { play, bots } = outing({ classes: ['mage', 'priest', 'ranger', 'knight', 'mage'] });
    play.until(() => inside(play, bots), 480);
    const pullers = new Map();
    play.until(() => {
      for (const { id, mode, foes, spawn } of play.monsters(play.body(bots[0]).map)) {
        if (mode === 'chase' && spawn >= 0 && !pullers.has(id)) pullers.set(id, foes[0].id);
      }
      return play.events('BOSS_KILLED').length === 2;
    }, 900);
    expect(new Set(pullers.values())).toEqual(new Set([bots[3]]));
  });
});

describe("a person's party in a dungeon", () => {
  function delving() {
    const play = new Scenario();
    const ann = play.human('Ann', { class: 'mage', level: 62, at: 'dawn-capital' });
    const bots = play.company('Bo', FIVE.slice(0, 4), { level: 62 });
    play.party(ann, ...bots);
    enter(play, [ann, ...bots]);
    return { play, ann, bots };
  }

  it('waits for her, until she has the tank lead the way', () => {
    const { play, ann } = delving();
    play.wait(120);
    expect(play.events('KILL')).toEqual([]);
    play.as(ann, { type: 'order', order: 'lead' });
    play.restart();
    play.until(() => play.events('KILL').length > 0, 60);
  });

  it('is wiped though she stands at the door, stops leading after three times, and leads again when told', () => {
    const { play, ann, bots } = delving();
    const fighting = () => bots.some((id) => play.body(id).attackers.length > 0);
    const saidSo = () => play.events('CHAT').filter(({ line }) => line?.key === 'party.giving-up');
    play.stage(bots[3], { type: 'kill' });
    expect(play.events('GROUP_WIPED')).toEqual([]);
    play.as(ann, { type: 'order', order: 'lead' });
    for (let wipe = 1; wipe <= 4; wipe++) {
      play.until(fighting, 300);
      for (const who of bots.toReversed()) play.engine.submit({ type: 'stage', who, staging: { type: 'kill' } });
      play.wait(1);
      expect(play.events('GROUP_WIPED')).toHaveLength(wipe);
      if (wipe !== 3) continue;
      expect(() => play.until(fighting, 240)).toThrow();
      expect(saidSo()).toMatchObject([{ actor: 'Bo0' }]);
      expect(bots.map((id) => play.engine.why(id).reason)).toEqual(Array(4).fill('it follows its leader'));
      play.as(ann, { type: 'order', order: 'lead' });
    }
    play.until(fighting, 300);
    expect(trouble(play)).toEqual([]);
  });

  it('when she logs out while they walk, fight and lie dead, finishes, comes out and leaves, and the copy is released', () => {
    const { play, ann, bots } = delving();
    play.as(ann, { type: 'order', order: 'lead' });
    play.until(() => play.body(bots[0]).attackers.length > 0, 60);
    play.stage(bots[3], { type: 'kill' });
    play.send({ type: 'logout', who: ann });
    play.wait(590);
    expect(inside(play, bots)).toBe(true);
    play.until(() => bots.every((id) => play.groupOf(id).length === 1), 400);
    const left = (id) =>
      play.events('PARTY_LEFT', play.body(id).name)[0].t - play.events('INSTANCE_LEFT', play.body(id).name)[0].t;
    expect(Math.min(...bots.map(left))).toBeGreaterThan(0);
    play.until(() => play.events('INSTANCE_RELEASED').length === 1, 302);
    play.wait(1);
    expect(play.engine.snapshot().zones.filter(({ zone }) => zone.copy)).toEqual([]);
    play.send({ type: 'login', who: ann });
    expect(play.body(ann).map).toBe('cinder-reach');
    expect(trouble(play)).toEqual([]);
  });
});
