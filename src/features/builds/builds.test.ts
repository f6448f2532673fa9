import { describe, expect, it } from 'vitest';
import { camp, groundWith, PACK, Scenario } from '../../game/test-support.ts';
import { parseTypedCommand } from '../../game/typed-commands.ts';

const TRAINER = 'dawn-capital/dummies';
const type = (play, who, text) => play.as(who, parseTypedCommand(text)({ content: PACK }));

function knight(casting = {}) {
  const play = new Scenario({ content: groundWith({ spawns: [camp('young-wolf', 20, 40, 50)] }) });
  const ann = play.human('Ann', casting);
  return { play, ann, say: (text) => type(play, ann, text), build: () => play.engine.inspect(ann) };
}

describe('a specialisation', () => {
  it("is its class's first until one is chosen, and the first choice is free anywhere", () => {
    const { play, say, build } = knight({ level: 3 });
    expect(build()).toMatchObject({
      spec: 'gatekeeper',
      talents: [],
      abilities: ['mighty-strike', 'challenge', 'shield-rim'],
    });
    expect(say('/spec Duellist')).toBe('ok');
    expect(build()).toMatchObject({ spec: 'duellist', abilities: ['mighty-strike', 'challenge', 'lunge'] });
    expect(play.events('SPEC_CHOSEN')).toMatchObject([{ actor: 'Ann', spec: 'duellist' }]);
    expect([say('/spec duellist'), say('/spec hothead'), say('/spec shepherd')]).toEqual([
      'already-chosen',
      'no-trainer',
      'unknown-spec',
    ]);
  });

  it('is changed at a trainer, where its abilities, health and auras go with it', () => {
    const { play, ann, say } = knight({ class: 'ranger', spec: 'thornwarden', at: TRAINER });
    const oakhide = () => play.as(ann, { type: 'ability', ability: 'oakhide', target: null });
    const [self, sturdy] = [play.body(ann), play.body(ann).maxHealth];
    expect([oakhide(), self.auras.length, say('/spec marksman')]).toEqual(['ok', 1, 'ok']);
    expect([oakhide(), self.auras]).toEqual(['unknown-ability', []]);
    expect(sturdy / self.maxHealth).toBeCloseTo(1.2);
  });

  it('is not chosen in a fight', () => {
    const { play, ann, say } = knight({ x: 39, y: 50 });
    play.until(() => play.body(ann).attackers.length > 0);
    expect(say('/spec duellist')).toBe('fighting');
  });
});

describe('a talent', () => {
  it.each([
    [5, 'level-too-low'],
    [6, 'ok'],
  ])('of level 6 is asked for at level %i: %s', (level, outcome) => {
    expect(knight({ level }).say('/talent Bell Ringer')).toBe(outcome);
  });

  it('is chosen anywhere, but replaced only at a trainer', () => {
    const away = knight({ level: 22 });
    const asked = ['bell-ringer', 'no-patience', 'bell-ringer', 'marching-boots', 'showman'];
    expect(asked.map((id) => away.say(`/talent ${id}`))).toEqual([
      'ok',
      'ok',
      'already-chosen',
      'no-trainer',
      'unknown-talent',
    ]);
    const there = knight({ level: 22, at: TRAINER });
    for (const id of asked) there.say(`/talent ${id}`);
    expect([away.build().talents, there.build().talents]).toEqual([
      ['bell-ringer', 'no-patience'],
      ['marching-boots', 'no-patience'],
    ]);
  });

  it('of a specialisation rests while another is chosen, and all are kept over a restart', () => {
    const { play, say, build } = knight({ level: 34, spec: 'duellist', at: TRAINER });
    for (const text of ['/talent bell-ringer', '/talent showman', '/spec hothead']) expect(say(text)).toBe('ok');
    expect(build().talents).toEqual(['bell-ringer']);
    say('/spec duellist');
    play.reload();
    expect(build()).toMatchObject({ spec: 'duellist', talents: ['bell-ringer', 'showman'] });
  });

  it('is listed while its row is open', () => {
    const { play, say } = knight({ level: 6 });
    for (const text of ['/build', '/talent bell-ringer', '/build']) say(text);
    expect(play.events('BUILD_LISTED').map(({ talents }) => talents)).toEqual([
      ['next-please', 'bell-ringer', 'marching-boots'],
      [],
    ]);
  });
});

describe('bots', () => {
  const MIDDLING = { sociability: 0.5, aggression: 0.5, curiosity: 0.5, diligence: 0.5 };

  function buildsOf(casting, traits = {}) {
    const play = new Scenario({ settings: { bots: { chatter: 0 } } });
    const all = { intent: null, level: 26, at: 'dawn-capital', ...casting, traits: { ...MIDDLING, ...traits } };
    const bots = Array.from({ length: 30 }, (_, n) => play.bot(`Bot${n}`, all));
    play.wait(10);
    return bots.map((id) => play.engine.inspect(id));
  }
  const count = (builds, id) => builds.filter(({ spec, talents }) => spec === id || talents.includes(id)).length;

  it('choose by their traits, and evenly if those are middling', () => {
    const [fierce, gentle, middling] = [1, 0, 0.5].map((aggression) => buildsOf({ class: 'mage' }, { aggression }));
    for (const id of ['pyromancer', 'waste-not']) {
      expect(count(fierce, id)).toBeGreaterThan(14);
      expect(count(gentle, id)).toBeLessThan(4);
      expect(Math.abs(count(middling, id) - 10)).toBeLessThan(7);
    }
    for (const { talents } of middling) expect(talents).toHaveLength(2);
  });

  it('make up for a choice that they put off at the highest level', () => {
    const play = new Scenario();
    const bo = play.bot('Bo', { level: 85, class: 'mage', for: 10 });
    play.wait(15);
    play.place(bo, PACK.maps.get('dawn-capital').entry, 'dawn-capital');
    play.wait(5);
    expect(play.events('SPEC_CHOSEN')).toHaveLength(1);
  });

  it('keep their role', () => {
    expect(new Set(buildsOf({ class: 'priest' }).map(({ spec }) => spec))).toEqual(
      new Set(['shepherd', 'torchbearer']),
    );
  });
});
