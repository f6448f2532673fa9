import { describe, expect, it } from 'vitest';
import { folderWith } from '../../../content/pack/test-support.ts';
import { TINY_PACK } from '../../../content/pack/tiny-test-support.ts';
import { specSchema, talentSchema } from '../../../content/schema/builds.ts';
import { abilitySchema } from '../../../content/schema/classes.ts';
import { namedAuraSchema } from '../../../content/schema/effects.ts';
import { camp, groundWith, PACK, Scenario } from '../../../game/test-support.ts';
import { realmWith } from '../../../plugins/test-support.ts';

const tableOf = (schema, entries, common = {}) =>
  new Map(
    Object.entries(entries).map(([id, entry]) => [
      id,
      schema.parse({ id, name: id, description: id, icon: 'healing', ...common, ...entry }),
    ]),
  );

/** It fights back from where it stands, and does no harm to speak of. */
const POST = {
  ...PACK.monsters.get('training-dummy'),
  id: 'post',
  behaviour: 'passive',
  toughness: 1000,
  ferocity: 0,
  range: 14,
};
const MONSTERS = new Map(PACK.monsters).set('post', POST).set('boss', { ...POST, id: 'boss', rank: 'boss' });
const SELF = { target: 'self', range: 0 };
const ALLY = { target: 'ally' };
const MARK = { type: 'aura', aura: 'mark', to: 'self' };
const aura = (id, more) => ({ type: 'aura', aura: id, ...more });
const damage = (power, more) => ({ type: 'damage', power, ...more });
/** An ability that burns for a second. Unlike a blow, a burn has no luck in it. */
const scorch = (power) => ({ effects: [aura('burn', { seconds: 1, power })] });

/**
 * Ann stands 6 tiles from a monster. Everyone is a ranger without armour, who strikes only at arm's length and never
 * critically. `own` is what Ann's specialisation has besides.
 */
function arena({
  abilities = {},
  auras = {},
  talents = {},
  own = {},
  spawns = [camp('post', 20, 30, 32)],
  pet = null,
}) {
  const plain = { class: 'ranger', attack: { range: 1.5, seconds: 2, visual: 'slash' }, stats: { crit: -1 } };
  const content = groundWith(
    { spawns },
    {
      ...PACK,
      monsters: MONSTERS,
      classes: new Map(PACK.classes).set('ranger', { ...PACK.classes.get('ranger'), armour: 0, pet }),
      specs: tableOf(specSchema, { plain: {}, own: { ...own, stats: { crit: -1, ...own.stats } } }, plain),
      abilities: tableOf(abilitySchema, abilities, { class: 'ranger', visual: 'fire', target: 'enemy', range: 12 }),
      auras: tableOf(namedAuraSchema, { mark: { stacks: 9 }, ...auras }, { seconds: 60 }),
      talents: tableOf(talentSchema, talents, { class: 'ranger', level: 5 }),
    },
  );
  const play = new Scenario({ content, settings: { bots: { chatter: 0 } } });
  const enter = (name, x, y, more) => play.human(name, { class: 'ranger', spec: 'plain', x, y, ...more });
  const ann = enter('Ann', 24, 32, { spec: 'own' });
  const use = (ability, target = null, who = ann) => {
    play.until(() => play.engine.tick >= play.body(who).readyAt);
    return play.as(who, { type: 'ability', ability, target });
  };
  return {
    play,
    ann,
    use,
    self: play.body(ann),
    post: play.monsters()[0],
    friend: (name = 'Bo', x = 24, y = 34) => play.body(enter(name, x, y)),
    foe: (x = 28, y = 36) => play.body(enter('Foe', x, y, { faction: 'dusk' })),
    amounts: (type, target) =>
      play.cues.filter((cue) => cue.type === type && cue.target === target.id).map(({ amount }) => amount),
    marks: () => play.body(ann).auras.find(({ id }) => id === 'mark')?.stacks ?? 0,
  };
}

const namesOn = ({ auras }) => auras.map(({ id, kind }) => id ?? kind);

describe('an effect', () => {
  it('damages by the power of its user, within 15%', () => {
    const { use, post, self, amounts } = arena({ abilities: { zap: { effects: [damage(2)] } } });
    for (let n = 0; n < 20; n++) use('zap', post.id);
    expect(amounts('damage', post)).toHaveLength(20);
    for (const amount of amounts('damage', post)) expect(Math.abs(amount / self.power - 2)).toBeLessThan(0.31);
  });

  it('heals no further than full health', () => {
    const { use, self, amounts } = arena({ abilities: { cure: { ...ALLY, effects: [{ type: 'heal', power: 2 }] } } });
    self.health = 1;
    use('cure');
    expect(amounts('heal', self)).toEqual([2 * self.power]);
    self.health = self.maxHealth - 1;
    self.readyAt = 0;
    use('cure');
    expect(self.health).toBe(self.maxHealth);
  });

  it('counts stacks up to the most, and consumes them', () => {
    const { use, self, marks, amounts } = arena({
      abilities: {
        gain: { ...SELF, effects: [{ ...MARK, stacks: 5 }] },
        spend: {
          ...SELF,
          effects: [
            { type: 'heal', power: 1, perStack: 'mark' },
            { type: 'consume', aura: 'mark' },
          ],
        },
      },
    });
    expect([use('gain'), marks(), use('gain'), marks()]).toEqual(['ok', 5, 'ok', 9]);
    self.health = 1;
    use('spend');
    use('spend');
    expect([amounts('heal', self), marks()]).toEqual([[9 * self.power], 0]);
  });

  it('burns and renews once a second, for each stack', () => {
    const { play, use, post, self, amounts } = arena({
      abilities: {
        rot: { effects: [aura('rot', { stacks: 2 }), aura('renew', { seconds: 3, power: 1, to: 'self' })] },
      },
      auras: { rot: { kind: 'burn', seconds: 3, power: 1, stacks: 3 } },
    });
    self.health = 20;
    use('rot', post.id);
    play.wait(6);
    expect(amounts('damage', post)).toEqual(Array(3).fill(2 * self.power));
    expect(amounts('heal', self)).toEqual(Array(3).fill(self.power));
  });

  it("keeps each user's burn apart, but a boon only once", () => {
    const { use, post, self, friend } = arena({
      abilities: { rot: { effects: [aura('rot')] }, bless: { ...ALLY, effects: [aura('blessed')] } },
      auras: { rot: { kind: 'burn', power: 0.1 }, blessed: { stats: { damage: 0.1 } } },
    });
    for (const who of [self.id, friend().id, self.id]) {
      use('rot', post.id, who);
      use('bless', self.id, who);
    }
    expect([namesOn(post), namesOn(self)]).toEqual([['rot', 'rot'], ['blessed']]);
  });

  it('uses up one shield after another, after the strongest guard', () => {
    const { play, use, self, foe, amounts } = arena({
      abilities: {
        ward: {
          ...SELF,
          effects: [aura('thin'), aura('guard', { seconds: 9, power: 0.5 }), aura('a'), aura('b')],
        },
        scorch: scorch(6),
      },
      auras: { thin: { kind: 'guard', power: 0.1 }, a: { kind: 'shield', power: 1 }, b: { kind: 'shield', power: 1 } },
    });
    use('ward');
    use('scorch', self.id, foe().id);
    play.until(() => amounts('damage', self).length > 0);
    expect([amounts('damage', self), namesOn(self)]).toEqual([[self.power], ['thin', 'guard', 'burn']]);
  });

  it.each(['stun', 'root', 'slow'])('puts a %s on a monster, but not on a boss', (kind) => {
    const { play, use } = arena({
      abilities: { hinder: { effects: [aura(kind, { seconds: 9, power: 0.5 })] } },
      spawns: [camp('post', 20, 30, 32), camp('boss', 20, 30, 38)],
    });
    for (const { id } of play.monsters()) use('hinder', id);
    expect(play.monsters().map(namesOn)).toEqual([[kind], []]);
  });

  it('gives and takes mana, which stays between 0 and 100 even in a cast', () => {
    const { play, use, self, foe } = arena({
      abilities: {
        sap: {
          effects: [
            { type: 'mana', amount: -100 },
            { type: 'mana', amount: 100, to: 'self' },
          ],
        },
        slow: { ...SELF, mana: 50, castSeconds: 1, effects: [MARK] },
      },
    });
    const other = foe();
    use('slow', null, other.id);
    use('sap', other.id);
    expect([self.mana, other.mana]).toEqual([100, 0]);
    play.until(() => !other.task);
    expect(other.mana).toBe(0);
  });

  it('makes an ability ready sooner, or at once', () => {
    const { use, self } = arena({
      abilities: {
        big: { ...SELF, cooldownSeconds: 60, effects: [MARK] },
        nudge: { ...SELF, effects: [{ type: 'refresh', ability: 'big', seconds: 10 }] },
        reset: { ...SELF, effects: [{ type: 'refresh', ability: 'big' }] },
      },
    });
    use('big');
    const readyAt = self.cooldowns.big;
    use('nudge');
    expect([readyAt - self.cooldowns.big, use('big'), use('reset'), use('big')]).toEqual([
      100,
      'not-ready',
      'ok',
      'ok',
    ]);
  });

  it.each([
    ['to-target', 10, 'post', [29, 30]],
    ['to-target', 3, 'post', [27, 30]],
    ['away', 4, 'post', [20, 30]],
    ['pull', 10, 'post', [24, 25]],
    ['push', 3, 'post', [24, 33]],
    ['pull', 10, 'boss', [24, 30]],
    ['push', 3, 'boss', [24, 30]],
  ])('moves %s by at most %i tiles, against a %s', (how, tiles, monster, places) => {
    const { use, self, post } = arena({
      abilities: { go: { effects: [{ type: 'move', how, tiles }] } },
      spawns: [camp(monster, 20, 30, 32)],
    });
    use('go', post.id);
    expect([self.x, post.x]).toEqual(places);
  });

  it('moves nobody through a wall', () => {
    const { play, use, ann, self, post } = arena({
      abilities: { go: { effects: [{ type: 'move', how: 'away', tiles: 10 }] } },
      spawns: [camp('post', 20, 38, 8)],
    });
    play.place(ann, { x: 43, y: 8 });
    use('go', post.id);
    expect(self.x).toBeGreaterThan(43);
    expect(self.x).toBeLessThan(48);
  });

  it('moves no friend who is in the air', () => {
    const { use, friend } = arena({
      abilities: { come: { ...ALLY, effects: [{ type: 'move', how: 'pull', tiles: 10 }] } },
    });
    const bo = Object.assign(friend('Bo', 24, 40), { flying: true });
    expect([use('come', bo.id), bo.y]).toEqual(['ok', 40]);
  });

  it('interrupts a cast, and silences for 2 seconds', () => {
    const { play, use, foe } = arena({
      abilities: { hush: { effects: [{ type: 'interrupt' }] }, slow: { ...SELF, castSeconds: 3, effects: [MARK] } },
    });
    const other = foe();
    use('slow', null, other.id);
    use('hush', other.id);
    expect([other.task, other.readyAt - play.engine.tick]).toEqual([null, 20]);
    play.wait(4);
    expect(other.auras).toEqual([]);
  });

  it('dispels harm from a friend and help from an enemy, but no stun and nothing that is fixed', () => {
    const all = [aura('good'), aura('bad'), aura('fixed'), aura('stun', { seconds: 30 })];
    const dispel = [{ type: 'dispel' }];
    const { use, friend, foe } = arena({
      abilities: { load: { ...SELF, effects: all }, cure: { ...ALLY, effects: dispel }, purge: { effects: dispel } },
      auras: { good: {}, bad: { kind: 'bane' }, fixed: { dispellable: false } },
    });
    const [bo, other] = [friend(), foe()];
    for (const { id } of [bo, other]) use('load', null, id);
    use('cure', bo.id);
    use('purge', other.id);
    expect(namesOn(bo)).toEqual(['good', 'fixed', 'stun']);
    expect(namesOn(other)).toEqual(['bad', 'fixed', 'stun']);
  });

  it('taunts and revives', () => {
    const { play, use, ann, post, friend } = arena({
      abilities: {
        zap: { effects: [damage(5)] },
        jeer: { effects: [{ type: 'taunt' }] },
        raise: { target: 'fallen', effects: [{ type: 'revive' }] },
      },
    });
    const bo = friend();
    use('zap', post.id, bo.id);
    play.until(() => post.target === bo.id);
    expect([use('jeer', post.id), post.target, use('raise', bo.id)]).toEqual(['ok', ann, 'not-dead']);
    play.stage(bo.id, { type: 'kill' });
    expect([use('raise', bo.id), bo.life]).toEqual(['ok', 'alive']);
  });

  it('goes by chance', () => {
    const { use, post, amounts } = arena({
      abilities: { zap: { effects: [damage(1, { chance: 0.5 }), damage(1, { chance: 0 })] } },
    });
    for (let n = 0; n < 60; n++) use('zap', post.id);
    expect(Math.abs(amounts('damage', post).length - 30)).toBeLessThan(12);
  });

  it("may be a plug-in's, without which the pack is refused", async () => {
    const effects = [{ type: 'plugin', effect: 'alms', power: 7 }];
    const beg = { id: 'beg', name: 'Beg', description: 'Pays.', class: 'monk', icon: 'ore', visual: 'holy', effects };
    const pack = folderWith({ ...TINY_PACK, 'abilities.yaml': JSON.stringify([{ ...beg, ...SELF }]) });
    await expect(realmWith({}, { pack })).rejects.toThrow('there is no effect "alms", unless a --plugin adds it');
    const alms = (zone, _user, target, { power }) => zone.giveZen(target, power);
    const { realm } = await realmWith({ effects: { alms } }, { pack });
    await realm.console('spawn human Ann zen=0');
    expect(await realm.send('Ann', { type: 'ability', ability: 'beg', target: null })).toEqual({ ok: true });
    expect(realm.inspect('Ann').zen).toBe(7);
  });
});

describe('an effect reaches', () => {
  it.each([
    [{ target: 'party', radius: 5, effects: [aura('mark')] }, 5],
    [{ ...SELF, effects: [aura('mark', { to: 'party' })] }, 12],
  ])('the party, and no farther than its radius: %j', (sing, tiles) => {
    const { play, use, ann, self, friend } = arena({ abilities: { sing } });
    const [near, far, stranger] = [friend('Bo', 24, 32 + tiles), friend('Cy', 24, 33 + tiles), friend('Di')];
    play.party(ann, near.id, far.id);
    use('sing');
    expect([self, near, far, stranger].map(namesOn)).toEqual([['mark'], ['mark'], [], []]);
  });

  it('the weakest of the party, once however many it hits', () => {
    const { play, use, ann, self, post, friend, amounts } = arena({
      abilities: { ray: { radius: 3, effects: [damage(1), { type: 'heal', power: 1, to: 'weakest' }] } },
      spawns: [camp('post', 20, 30, 32), camp('post', 20, 31, 32)],
    });
    const bo = friend();
    play.party(ann, bo.id);
    [self.health, bo.health] = [200, 100];
    use('ray', post.id);
    expect([amounts('heal', self), amounts('heal', bo)]).toEqual([[], [self.power]]);
  });

  it('a walker, whose pace changes in the middle of a walk and then comes back', () => {
    const { play, use, self } = arena({
      abilities: { limp: { ...SELF, effects: [aura('slow', { seconds: 4, power: 0.5 })] } },
      spawns: [camp('post', 20, 30, 10)],
    });
    const tilesIn = (seconds) => {
      const { x } = self;
      play.wait(seconds);
      return self.x - x;
    };
    play.as(self.id, { type: 'walk', x: self.x + 30, y: self.y });
    expect(tilesIn(2)).toBe(6);
    use('limp');
    expect([tilesIn(2), tilesIn(3) > 0, tilesIn(2)]).toEqual([3, true, 6]);
  });

  it('enemies within 3 tiles of the target, if they are fighting', () => {
    const { play, use, post, amounts } = arena({
      abilities: {
        pin: { effects: [aura('root', { seconds: 60 })] },
        splash: { effects: [damage(1, { to: 'nearby' })] },
      },
      spawns: [30, 33, 34, 29].map((x) => camp('post', 20, x, 32)),
    });
    for (const { id } of play.monsters().slice(0, 3)) use('pin', id);
    use('splash', post.id);
    expect(play.monsters().map((monster) => amounts('damage', monster).length)).toEqual([0, 1, 0, 0]);
  });

  it('a pet, which can be called and required', () => {
    const { play, use, self } = arena({
      abilities: {
        call: { ...SELF, effects: [{ type: 'call-pet' }] },
        pat: { ...SELF, requires: { pet: true }, effects: [aura('mark', { to: 'pet' })] },
        scorch: scorch(99),
      },
      pet: 'hunting-wolf',
    });
    expect(use('call')).toBe('pet-present');
    const foe = play.human('Foe', { class: 'ranger', faction: 'dusk', x: 24, y: 41 });
    use('scorch', self.pet, foe);
    play.as(foe, { type: 'stop' });
    play.until(() => !self.hasPet);
    expect([use('pat'), use('call'), use('pat')]).toEqual(['not-now', 'ok', 'ok']);
    expect(namesOn(play.pets().find(({ id }) => id === self.pet))).toEqual(['mark']);
  });
});

describe('a stat', () => {
  it.each([
    [{ damage: 1 }, 20, 10],
    [{ damage: -1 }, 1, 10],
    [{ armour: 0.5 }, 10, 5],
    [{ armour: 3 }, 10, 2],
    [{ armour: -0.1 }, 10, 11],
  ])('%j makes the blows of a duel %i and %i', (stats, dealt, taken) => {
    const { play, use, ann, self, foe, amounts } = arena({ abilities: { scorch: scorch(1) }, own: { stats } });
    const other = foe();
    use('scorch', other.id);
    use('scorch', ann, other.id);
    play.wait(1.5);
    const tenths = (target) => Math.round((10 * amounts('damage', target)[0]) / self.power);
    expect([tenths(other), tenths(self)]).toEqual([dealt, taken]);
  });

  it.each([
    [{ healing: 1 }, 2, 2],
    [{ mending: 1 }, 2, 1],
  ])('%j makes a heal %i and a shield %i times as strong', (stats, healed, shielded) => {
    const effects = [{ type: 'heal', power: 1 }, aura('shield', { seconds: 5, power: 1 })];
    const { use, self, amounts } = arena({ abilities: { cure: { ...SELF, effects } }, own: { stats } });
    self.health = 1;
    use('cure');
    expect([amounts('heal', self)[0], self.auras[0].amount]).toEqual([healed * self.power, shielded * self.power]);
  });

  it('of haste shortens casts, the pause after an ability and the time between attacks, but no cooldown', () => {
    const { play, use, ann, self, post } = arena({
      abilities: { slow: { ...SELF, castSeconds: 3, cooldownSeconds: 9, effects: [MARK] } },
      own: { stats: { haste: 0.5 } },
    });
    use('slow');
    expect([self.task.ends, self.readyAt].map((tick) => tick - play.engine.tick)).toEqual([20, 10]);
    play.until(() => !self.task);
    expect(self.cooldowns.slow - play.engine.tick).toBe(90);
    play.as(ann, { type: 'attack', target: post.id });
    play.wait(6);
    const [first, second] = play.cues.filter((cue) => cue.type === 'damage' && cue.source === ann);
    expect(second.t - first.t).toBeCloseTo(1.3);
  });

  it('of health keeps the share of it as an aura comes and goes', () => {
    const { play, use, self } = arena({
      abilities: { swell: { ...SELF, effects: [aura('swollen')] } },
      auras: { swollen: { seconds: 2, stats: { health: 1 } } },
    });
    const usual = self.maxHealth;
    use('swell');
    expect([self.health / usual, self.maxHealth / usual]).toEqual([expect.closeTo(2), expect.closeTo(2)]);
    play.wait(4);
    expect([self.health, self.maxHealth]).toEqual([usual, usual]);
  });

  const MEASURES = {
    speed({ play, ann, self }) {
      play.as(ann, { type: 'walk', x: 24, y: 2 });
      return 1 / play.until(() => self.y === 2);
    },
    mana({ play, use, self }) {
      use('spend');
      play.wait(10);
      return self.mana;
    },
    threat({ play, use, post }) {
      use('scorch', post.id);
      play.wait(2);
      return post.foes[0].threat;
    },
    pet({ play, use, self, post }) {
      use('scorch', post.id);
      play.wait(120);
      return play.cues.reduce(
        (sum, cue) => sum + (cue.type === 'damage' && cue.source === self.pet ? cue.amount : 0),
        0,
      );
    },
  };

  it.each(Object.keys(MEASURES))('of %s at 0.5 gives half as much again', (stat) => {
    const abilities = { scorch: scorch(1), spend: { ...SELF, mana: 100, effects: [MARK] } };
    const pet = stat === 'pet' ? 'hunting-wolf' : null;
    const [usual, raised] = [0, 0.5].map((by) =>
      MEASURES[stat](arena({ abilities, pet, own: { stats: { [stat]: by } } })),
    );
    expect(raised / usual).toBeCloseTo(1.5, 1);
  });
});

describe('a trigger', () => {
  const abilities = {
    zap: { effects: [damage(1)] },
    slay: { effects: [damage(99)] },
    cure: { ...SELF, effects: [{ type: 'heal', power: 1 }] },
  };
  const withTrigger = (trigger, stats) =>
    arena({ abilities, own: { stats, triggers: [{ effects: [MARK], ...trigger }] } });

  it.each([
    ['use', {}, [1, 2, 2, 2, 3]],
    ['attack', {}, [0, 0, 0, 1, 1]],
    ['hit', {}, [1, 1, 1, 2, 3]],
    ['crit', {}, [0, 0, 0, 0, 0]],
    ['crit', { crit: 0.9 }, [1, 1, 1, 2, 3]],
    ['heal', {}, [0, 1, 1, 1, 1]],
    ['hurt', {}, [0, 0, 1, 1, 1]],
    ['kill', {}, [0, 0, 0, 0, 1]],
  ])('on %s with %j counts a spell, a heal, a wound, an attack and a kill as %j', (on, stats, counts) => {
    const { play, use, ann, foe, marks, amounts } = withTrigger({ on }, stats);
    const other = foe();
    const attack = () => {
      play.as(other.id, { type: 'stop' });
      play.as(ann, { type: 'attack', target: other.id });
      play.until(() => amounts('damage', other).length === 2);
      play.as(ann, { type: 'stop' });
      play.place(ann, { x: 24, y: 32 });
    };
    const steps = [
      () => use('zap', other.id),
      () => use('cure'),
      () => use('zap', ann, other.id),
      attack,
      () => use('slay', other.id),
    ];
    const marksAfter = (step) => {
      step();
      return marks();
    };
    expect(steps.map(marksAfter)).toEqual(counts);
  });

  it.each([
    [{ ability: 'cure' }, 4],
    [{ everySeconds: 3 }, 4],
    [{ everySeconds: 3.3 }, 3],
    [{ chance: 0 }, 0],
    [{ when: { lacks: 'mark' } }, 1],
  ])('with %j goes off %i times in eight uses', (limit, count) => {
    const { use, post, marks } = withTrigger({ on: 'use', ...limit });
    for (let n = 0; n < 8; n++) use(n % 2 ? 'cure' : 'zap', post.id);
    expect(marks()).toBe(count);
  });

  it('sets off no other trigger, and one that it grants waits for the next cause', () => {
    const { use, post, amounts } = arena({
      abilities,
      auras: { echo: { triggers: [{ on: 'hit', effects: [damage(1)] }] } },
      own: { triggers: [{ on: 'hit', effects: [damage(1), aura('echo', { to: 'self' })] }] },
    });
    use('zap', post.id);
    expect(amounts('damage', post)).toHaveLength(2);
    use('zap', post.id);
    expect(amounts('damage', post)).toHaveLength(5);
  });
});

describe('a condition', () => {
  const share = (who, part) => (scene) => {
    scene[who].maxHealth = 1000;
    scene[who].health = part;
  };
  const holding = (who, stacks, source = 'self') => {
    return (scene) => {
      scene[who].auras = [{ id: 'rot', kind: 'burn', amount: 0, until: 999, source: scene[source].id, stacks }];
    };
  };
  const mana = (points) => (scene) => {
    scene.self.mana = points;
  };
  const at = (tiles) => (scene) => scene.play.place(scene.ann, { x: 30 - tiles, y: 32 });
  const nothing = () => {};

  it.each([
    [{ has: 'rot' }, holding('self', 1), nothing],
    [{ has: 'rot', stacks: 3 }, holding('self', 3), holding('self', 2)],
    [{ lacks: 'rot' }, nothing, holding('self', 1)],
    [{ targetHas: 'rot' }, holding('post', 1), holding('post', 1, 'post')],
    [{ targetHas: 'burn' }, holding('post', 1, 'post'), nothing],
    [{ targetLacks: 'rot' }, holding('post', 1, 'post'), holding('post', 1)],
    [{ below: 0.5 }, share('self', 499), share('self', 500)],
    [{ targetBelow: 0.5 }, share('post', 499), share('post', 500)],
    [{ targetAbove: 0.5 }, share('post', 501), share('post', 500)],
    [{ targetWithin: 4 }, at(4), at(5)],
    [{ targetBeyond: 4 }, at(5), at(4)],
    [{ manaBelow: 50 }, mana(49), mana(50)],
  ])('%j holds on one side of its boundary, for an ability and for an effect', (when, meet, miss) => {
    const abilities = { try: { requires: when, effects: [MARK] }, maybe: { effects: [{ ...MARK, when }] } };
    const outcomes = [meet, miss].flatMap((prepare) =>
      ['try', 'maybe'].map((ability) => {
        const scene = arena({ abilities, auras: { rot: { kind: 'burn', stacks: 3 } } });
        prepare(scene);
        return `${scene.use(ability, scene.post.id)} ${scene.marks()}`;
      }),
    );
    expect(outcomes).toEqual(['ok 1', 'ok 1', 'not-now 0', 'ok 0']);
  });
});

it('a talent changes an ability', () => {
  const changes = [{ ability: 'zap', power: 1, mana: -30, castSeconds: -2, cooldownSeconds: 5, effects: [MARK] }];
  const { play, use, ann, self, post, marks } = arena({
    abilities: { zap: { ...scorch(1), mana: 20, castSeconds: 2 } },
    talents: { knack: { changes } },
  });
  play.as(ann, { type: 'talent', talent: 'knack' });
  use('zap', post.id);
  expect([post.auras[0].amount, self.mana, self.cooldowns.zap - play.engine.tick, marks()]).toEqual([
    2 * self.power,
    100,
    50,
    1,
  ]);
});

it('a fight goes on the same after a reload in the middle', () => {
  const [straight, reloaded] = [false, true].map((reloads) => {
    const { play, use, post } = arena({
      abilities: { zap: { castSeconds: 1, effects: [damage(1, { perStack: 'mark' }), aura('rot')] } },
      auras: { rot: { kind: 'burn', power: 0.2, stacks: 4 } },
      own: { stats: { crit: 0.3 }, triggers: [{ on: 'use', everySeconds: 4, chance: 0.8, effects: [MARK] }] },
    });
    for (let n = 0; n < 12; n++) {
      use('zap', post.id);
      if (reloads && n === 5) play.reload();
    }
    return play.cues;
  });
  expect(straight.length).toBeGreaterThan(30);
  expect(reloaded).toEqual(straight);
});
