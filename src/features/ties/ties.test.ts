import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PACK } from '../../game/test-support.ts';
import { DEEDS, STANDINGS } from '../../protocol/people.ts';
import { pilotIn } from '../../sim/engine/views/inspection.ts';
import { candidatesFor } from '../groups/planner/fill-ins.ts';
import { acquaintanceOf } from './realm/lookup.ts';
import { impress } from './realm/ties.ts';
import { clearUndertow, feebleUndertow, SocietyScenario } from './test-support.ts';

const deedsOf = (play, id, name) =>
  play
    .tiesOf(id)
    .find((tie) => tie.name === name)
    ?.causes.map(({ deed }) => deed);
const rude = (target) => ({ type: 'emote', emote: 'rude', target, answer: false });

function party({ level = 12, ...setup } = {}) {
  const play = new SocietyScenario({ content: feebleUndertow(), ...setup });
  const ids = [play.human('Ann', { level }), play.friend('Bo', { level: 12 }), play.human('Cy', { level: 12 })];
  play.party(...ids);
  return { play, ids };
}

describe('a tie', () => {
  it('grows from a clear, for people and bots alike, and says where', () => {
    const { play, ids } = party();
    clearUndertow(play, ids);
    expect(play.tiesOf(ids[1])).toMatchObject(
      Array(2).fill({ strength: 0.27, causes: [{ deed: 'cleared', place: 'undertow' }, { deed: 'grouped' }] }),
    );
    expect([deedsOf(play, ids[0], 'Bo'), deedsOf(play, ids[0], 'Cy')]).toEqual([['cleared', 'grouped'], ['cleared']]);
  });

  it.each([
    [12, false],
    [85, true],
  ])('sours when someone of level %d rolls need on a helm of level 12: %s', (level, isGreed) => {
    const { play, ids } = party({ level });
    const [ann, bo, cy] = ids;
    if (isGreed) {
      play.give(ann, 'sovereign-helm');
      play.as(ann, { type: 'equip', item: 'sovereign-helm' });
    }
    clearUndertow(play, [ann, bo], 'need');
    expect(play.events('LOOT_WON')).toContainEqual(expect.objectContaining({ actor: 'Ann', item: 'drain-cover' }));
    expect([deedsOf(play, bo, 'Ann').includes('greed'), deedsOf(play, cy, 'Ann')]).toEqual([isGreed, undefined]);
  });

  it.each([
    [170, true],
    [190, false],
  ])('sours when someone leaves %d s after a wipe: %s', (delay, isDesertion) => {
    const { play, ids } = party();
    for (const who of ids) play.place(who, PACK.maps.get('undertow').entry, 'undertow');
    for (const who of ids) play.stage(who, { type: 'kill' });
    expect(play.events('GROUP_WIPED')).toHaveLength(1);
    play.wait(delay);
    play.as(ids[0], { type: 'leave' });
    expect(deedsOf(play, ids[2], 'Ann')?.includes('deserted') ?? false).toBe(isDesertion);
  });

  it('is not made to someone who is deleted just after a wipe', () => {
    const { play, ids } = party();
    for (const who of ids) play.place(who, PACK.maps.get('undertow').entry, 'undertow');
    for (const who of ids) play.stage(who, { type: 'kill' });
    for (const type of ['logout', 'delete']) expect(play.send({ type, who: ids[0] })).toBe('ok');
    expect(play.engine.violations()).toEqual([]);
  });

  it('is forgotten with the character, by the realm and by the pilot', () => {
    const play = new SocietyScenario();
    const [ann, bo] = [play.human('Ann'), play.bot('Bo')];
    play.befriend(ann, bo);
    expect(pilotIn(play.engine.world, bo).memory).toHaveLength(1);
    for (const type of ['logout', 'delete']) play.send({ type, who: ann });
    play.wait(1);
    expect([play.tiesOf(bo), pilotIn(play.engine.world, bo).memory, play.engine.violations()]).toEqual([[], [], []]);
  });

  it("is bounded, keeps its last three kinds of cause, and is the same in the pilot's copy", () => {
    const deeds = fc.array(fc.record({ doer: fc.nat(7), deed: fc.constantFrom(...DEEDS), relog: fc.nat(15) }), {
      maxLength: 40,
      size: 'max',
    });
    const property = fc.property(deeds, (done) => {
      const play = new SocietyScenario({ settings: { bots: { encounters: { playersRemembered: 4 } } } });
      const [bo, ...others] = Array.from({ length: 9 }, (_, n) => play.bot(`Bo${n}`));
      for (const { doer, deed, relog } of done) {
        impress(play.realm, bo, others[doer], { deed });
        for (const type of relog === 0 ? ['logout', 'login'] : []) play.send({ type, who: bo });
      }
      play.wait(0.5);
      const { ties } = play.realm.roster.get(bo);
      const byId = (a, b) => a.id - b.id;
      expect(ties.length).toBeLessThanOrEqual(4);
      expect(ties.filter(({ strength, causes }) => Math.abs(strength) > 1 || causes.length > 3)).toEqual([]);
      expect(pilotIn(play.engine.world, bo).memory.toSorted(byId)).toEqual(
        ties.map((tie) => acquaintanceOf(play.realm, tie)).sort(byId),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 12 });
  });

  it('to a person outlasts stronger ties to bots, and enemies do not crowd out friends', () => {
    const play = new SocietyScenario({ settings: { bots: { encounters: { playersRemembered: 4 } } } });
    const [bo, ann] = [play.bot('Bo'), play.human('Ann')];
    impress(play.realm, bo, ann, { deed: 'grouped' });
    impress(play.realm, bo, play.bot('Pal'), { deed: 'helped' });
    for (let n = 0; n < 6; n++) impress(play.realm, bo, play.bot(`Foe${n}`), { deed: 'killed' });
    expect(play.tiesOf(bo).map(({ name }) => name)).toEqual([
      'Pal',
      'Ann',
      expect.stringContaining('Foe'),
      expect.stringContaining('Foe'),
    ]);
  });
});

describe('a grudge', () => {
  function insulted(settings) {
    const play = new SocietyScenario({ settings });
    const [ann, bo] = [play.human('Ann'), play.friend('Bo')];
    play.as(ann, rude(bo));
    play.say(ann, 'you are an idiot', 'Bo');
    play.as(ann, { type: 'invite', name: 'Bo' });
    play.wait(5);
    return { play, ann, bo };
  }

  it('has a bot refuse, and say why', () => {
    const { play } = insulted();
    expect(play.events('INVITE_DECLINED')).toMatchObject([{ actor: 'Bo', reason: 'grudge' }]);
    expect(play.whispersTo('Ann').at(-1)).toBe('answer.no.grudge.insulted');
  });

  it('decides nothing with ties off, though it is formed', () => {
    const { play, bo } = insulted({ bots: { ties: false, sociability: 1 } });
    expect([play.groupOf(bo), deedsOf(play, bo, 'Ann')]).toEqual([
      ['Ann', 'Bo'],
      ['grouped', 'insulted'],
    ]);
  });

  it('keeps a bot from filling in for the person', () => {
    const { play, ann, bo } = insulted();
    const other = play.friend('Cy');
    const candidates = candidatesFor(play.engine.world.coordinator.planner, ann, 'tank', undefined).map(
      ({ bot }) => bot.id,
    );
    expect([candidates.includes(bo), candidates.includes(other)]).toEqual([false, true]);
  });
});

it('a friend gets a better price than a stranger', () => {
  const play = new SocietyScenario({ settings: { bots: { chatter: 0 } } });
  const bo = play.bot('Bo', { profession: 'alchemist', level: 60 });
  play.give(bo, 'timber-5', 20);
  const [friend, stranger] = [0.9, 0].map((strength, n) => {
    const who = play.human(`Ann${n}`);
    if (strength) play.befriend(who, bo, strength);
    play.say(who, `wtb 5 ${PACK.items.get('timber-5').name}`, 'Bo');
    return Number(play.events('CHAT', 'Bo').at(-1).line.values.price);
  });
  expect(friend).toBeLessThan(0.85 * stranger);
});

it('a new realm has friends and rivals, but no events', () => {
  const play = new SocietyScenario({ bots: 200 });
  play.wait(0.3);
  const ties = play.engine.residents().flatMap(({ id }) => play.tiesOf(id));
  expect(new Set(ties.flatMap(({ causes }) => causes.map(({ deed }) => deed)))).toEqual(new Set(STANDINGS));
  expect([
    ties.some(({ strength }) => strength >= 0.5),
    ties.some(({ strength }) => strength <= -0.4),
    play.entries(),
  ]).toEqual([true, true, []]);
});
