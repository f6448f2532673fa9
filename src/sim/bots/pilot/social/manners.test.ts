import { describe, expect, it } from 'vitest';
import { camp, groundWith, NO_RECRUITING, Scenario } from '../../../../game/test-support.ts';
import { FRIENDLY_EMOTES, HOSTILE_EMOTES } from '../../../../protocol/commands.ts';

const emote = (name, target) => ({ type: 'emote', emote: name, target });
const toward = (play, name) => play.events('EMOTE', 'Bo').filter(({ target }) => target === name);

function meeting(ann = {}, setup = {}) {
  const play = new Scenario(setup);
  return { play, bo: play.bot('Bo', { x: 20, y: 20 }), ann: play.human('Ann', { x: 23, y: 20, ...ann }) };
}

/** Whether the emote gets an answer within the next few seconds. */
function answered(play, who, bo, name = 'wave') {
  const before = play.events('EMOTE', 'Bo').length;
  play.as(who, emote(name, bo));
  play.wait(3.9);
  return play.events('EMOTE', 'Bo').length > before;
}

describe('an emote aimed at a bot', () => {
  it.each([
    ...FRIENDLY_EMOTES.map((name) => [name, ['wave', 'bow']]),
    ...HOSTILE_EMOTES.map((name) => [name, ['rude', 'threaten']]),
  ])('%s is answered with one of %j, turned to the other', (name, answers) => {
    const { play, ann, bo } = meeting({ x: 17 });
    answered(play, ann, bo, name);
    expect(answers).toContain(toward(play, 'Ann')[0].emote);
    expect(play.body(bo).facing).toBe(4);
  });

  it('is answered after 1 to 3 s, by a bot that pauses and keeps its deadline', () => {
    const play = new Scenario();
    const delays = [];
    for (let n = 0; n < 40; n++) {
      const bot = play.bot(`Bot${n}`, { at: 'larkmead', intent: 'leisure', for: 60 });
      const born = play.now;
      play.wait(3);
      const { x, y } = play.body(bot);
      play.as(play.human(`Ann${n}`, { at: 'larkmead', x, y }), emote('wave', bot));
      const answer = () => play.events('EMOTE', `Bot${n}`).some(({ target }) => target === `Ann${n}`);
      delays.push(play.until(answer, 4));
      expect(play.body(bot).path).toEqual([]);
      if (n > 0) continue;
      play.waitUntilSecond(born + 59.8);
      expect(play.engine.why(bot)).toMatchObject({ source: 'manual', concern: 'activity' });
      play.wait(0.2);
      expect(play.engine.why(bot).source).toBe('plan');
    }
    expect([
      Math.min(...delays) >= 1,
      Math.min(...delays) < 1.5,
      Math.max(...delays) > 2.5,
      Math.max(...delays) <= 3,
    ]).toEqual([true, true, true, true]);
  });

  it.each([
    ['24.7 yards away', { x: 32, y: 23 }, true],
    ['25.3 yards away', { x: 32, y: 24 }, false],
  ])('from %s is answered: %j', (_, at, expected) => {
    const { play, ann, bo } = meeting(at);
    expect(answered(play, ann, bo)).toBe(expected);
  });

  it('is not answered through a wall, from another phase, by the dead, or when aimed at nobody', () => {
    const { play, ann, bo } = meeting();
    expect(answered(play, ann, null)).toBe(false);
    expect(answered(play, ann, bo, 'laugh')).toBe(false);
    play.stage(ann, { type: 'phase', phase: 2 });
    expect(answered(play, ann, bo)).toBe(false);
    play.stage(ann, { type: 'phase', phase: 0 });
    play.place(bo, { x: 46, y: 5 });
    play.place(ann, { x: 50, y: 5 });
    expect(answered(play, ann, bo)).toBe(false);
    play.place(ann, { x: 44, y: 5 });
    play.stage(bo, { type: 'kill' });
    expect(answered(play, ann, bo)).toBe(false);
  });

  it('by an enemy gets a cold gesture and no attack', () => {
    const { play, ann, bo } = meeting({ faction: 'dusk' });
    answered(play, ann, bo);
    play.wait(60);
    expect(['rude', 'threaten']).toContain(toward(play, 'Ann')[0].emote);
    expect(play.cues.filter(({ type }) => type === 'damage')).toEqual([]);
  });

  it('is answered by a bot in a party too', () => {
    const play = new Scenario();
    const [ann, bo] = [play.human('Ann'), play.friend('Bo')];
    play.party(ann, bo);
    expect(answered(play, ann, bo)).toBe(true);
  });

  it.each([
    ['someone else', 14.9, false],
    ['someone else', 15, true],
    ['the same person', 119.9, false],
    ['the same person', 120, true],
  ])('again by %s after %d s is answered: %j', (who, seconds, expected) => {
    const { play, ann, bo } = meeting();
    const second = who === 'someone else' ? play.human('Cy', { x: 21, y: 20 }) : ann;
    const start = play.now;
    answered(play, ann, bo);
    play.waitUntilSecond(start + seconds);
    expect(answered(play, second, bo)).toBe(expected);
    const [first, next] = play.events('EMOTE', 'Bo');
    if (next) expect(next.t - first.t).toBeGreaterThanOrEqual(seconds - 1e-9);
  });

  it('by a bot is answered once, and the answer is not', () => {
    const { play, bo } = meeting({}, { settings: { bots: { encounters: { greetingYards: 1 } } } });
    play.as(play.bot('Cy', { x: 22, y: 20 }), emote('wave', bo));
    play.wait(200);
    expect(play.events('EMOTE').map(({ actor }) => actor)).toEqual(['Cy', 'Bo']);
  });

  it('in a flood fills a bounded queue of ids, and the rest is dropped', () => {
    const { play, bo } = meeting();
    const crowd = Array.from({ length: 30 }, (_, n) => play.human(`Fan${n}`));
    for (const who of crowd) play.place(who, { x: 21, y: 21 });
    for (let n = 0; n < 50; n++)
      for (const who of crowd) play.engine.submit({ type: 'command', who, command: emote('wave', bo) });
    play.step();
    const [pilot] = play.engine.snapshot().zones.flatMap(({ pilots }) => pilots);
    expect(pilot.manners.notices).toEqual(
      Array(8).fill({ from: expect.any(Number), hostile: false, at: play.engine.tick }),
    );
    play.wait(14);
    expect(play.events('EMOTE', 'Bo')).toHaveLength(1);
  });
});

describe('greetings between bots', () => {
  function greetings(first, second, minutes = 30) {
    const play = new Scenario();
    const bo = play.bot('Bo', { intent: 'social', x: 20, y: 20, traits: { sociability: 1 }, ...first });
    const cy = play.bot('Cy', { intent: 'leisure', x: 26, y: 20, traits: { sociability: 1 }, ...second });
    let reserved = 0;
    for (let half = 0; half < minutes * 120; half++) {
      play.wait(0.5);
      if (play.engine.interaction(bo).partner === 'Cy' && play.engine.interaction(cy).partner === 'Bo') reserved += 0.5;
    }
    return { aimed: play.events('EMOTE').filter(({ target }) => target), reserved, play };
  }

  it('are begun by the lower id, hold both for five seconds, and are five minutes apart', () => {
    const { aimed, reserved, play } = greetings({}, {}, 90);
    const begun = aimed.filter(({ actor }) => actor === 'Bo');
    expect(aimed.map(({ actor }) => actor)).toEqual(begun.flatMap(() => ['Bo', 'Cy']));
    expect(begun.length).toBeGreaterThan(8);
    expect(reserved / begun.length).toBeCloseTo(5, 0);
    expect(Math.min(...begun.slice(1).map(({ t }, index) => t - begun[index].t))).toBeGreaterThanOrEqual(300);
    const lines = play.events('CHAT').filter(({ line }) => line.key === 'talk.greeting');
    expect([lines.length > 0, lines.length < begun.length]).toEqual([true, true]);
  });

  it.each([
    ['more than 12 yards apart', {}, { y: 21 }],
    ['of whom one is training', {}, { intent: 'training' }],
    ['of two factions', {}, { faction: 'dusk' }],
    ['of whom the first is unsociable', { traits: { sociability: 0 } }, {}],
  ])('do not happen between two %s', (_, first, second) => expect(greetings(first, second).aimed).toEqual([]));

  it('come more often from the sociable', () => {
    const count = (sociability) => greetings({ traits: { sociability } }, {}, 120).aimed.length;
    expect(count(0.9)).toBeGreaterThan(1.5 * count(0.1));
  });
});

describe('thanks', () => {
  function hunt(helper, monster = 'field-boar', intent = 'adventure') {
    const play = new Scenario({ content: groundWith({ spawns: [camp(monster, 20, 18, 32)] }) });
    const ann = play.human('Ann', { x: 19, y: 32, ...helper });
    const bo = play.bot('Bo', { intent });
    const [prey] = play.monsters();
    play.until(() => play.cues.some(({ type }) => type === 'damage'));
    const thanked = () => {
      play.wait(28);
      return toward(play, 'Ann').some((event) => event.emote === 'thank');
    };
    const strike = () => [play.as(ann, { type: 'attack', target: prey.id }), play.as(ann, { type: 'stop' })];
    return { play, ann, bo, prey, strike, thanked };
  }

  it('for a real blow wait until the fight and the rest after it are over', () => {
    const { play, bo, prey, strike } = hunt();
    strike();
    play.body(bo).health = Math.round(play.body(bo).maxHealth * 0.6);
    play.until(() => toward(play, 'Ann').length > 0, 90);
    expect(prey.life === 'dead' || play.events('KILL').length > 0).toBe(true);
    expect(play.body(bo).health).toBeGreaterThan(0.85 * play.body(bo).maxHealth);
    expect(play.engine.interaction(bo).opinions.Ann).toBe(0.25);
  });

  it('are earned by a killing blow', () => {
    const { strike, thanked } = hunt({ level: 85 });
    strike();
    expect(thanked()).toBe(true);
  });

  it("are earned by a pet's bite", () => {
    const { play, ann, prey, thanked } = hunt({ class: 'ranger', x: 30 });
    // Out of her own range, so that only the pet bites.
    play.as(ann, { type: 'attack', target: prey.id });
    play.as(ann, { type: 'walk', x: 29, y: 32 });
    expect(thanked()).toBe(true);
    expect(play.cues.filter(({ type, source }) => type === 'damage' && source === ann)).toEqual([]);
  });

  it('are not earned by threat alone', () => {
    const { play, ann, prey, thanked } = hunt({ x: 25 });
    play.as(ann, { type: 'ability', ability: 'challenge', target: prey.id });
    play.as(ann, { type: 'stop' });
    expect(thanked()).toBe(false);
  });

  it('are not earned at a dummy, nor by an enemy', () => {
    for (const { strike, thanked } of [hunt({}, 'training-dummy', 'training'), hunt({ faction: 'dusk' })]) {
      strike();
      expect(thanked()).toBe(false);
    }
  });

  it('are dropped if the helper has gone', () => {
    const { play, ann, strike, thanked } = hunt();
    strike();
    play.place(ann, { x: 60, y: 60 });
    expect(thanked()).toBe(false);
    play.place(ann, { x: 19, y: 32 });
    expect(thanked()).toBe(false);
  });

  it('are not earned by a blow that a duel has clamped to nothing', () => {
    const play = new Scenario();
    const bo = play.bot('Bo', { level: 60 });
    const foe = play.human('Foe', { faction: 'dusk', x: 24, y: 32, class: 'mage' });
    const ann = play.human('Ann', { x: 25, y: 32 });
    play.as(ann, { type: 'duel', target: foe });
    play.as(foe, { type: 'accept', offer: null });
    expect(play.as(bo, { type: 'attack', target: foe })).toBe('in-duel');
    play.body(foe).health = 1;
    play.as(ann, { type: 'attack', target: foe });
    play.wait(30);
    expect(play.cues.find(({ type, source }) => type === 'damage' && source === ann).amount).toBe(0);
    expect(toward(play, 'Ann')).toEqual([]);
  });
});

describe("a bot's memory", () => {
  it('holds who insulted and killed it, across a logout and a restart, and fades', () => {
    const { play, ann, bo } = meeting({}, { settings: { bots: { encounters: { opinionDays: 1 / 24 } } } });
    answered(play, ann, bo, 'rude');
    play.as(play.human('Foe', { faction: 'dusk', level: 85, x: 21, y: 20 }), { type: 'attack', target: bo });
    play.until(() => play.body(bo).life === 'dead');
    play.send({ type: 'logout', who: bo });
    play.restart();
    play.send({ type: 'login', who: bo });
    play.wait(1);
    expect(play.engine.interaction(bo).opinions).toEqual({ Ann: -0.29, Foe: -0.5 });
    play.wait(1440);
    expect(play.engine.interaction(bo).opinions).toEqual({ Foe: -0.1 });
  });

  it('holds 32 players, and forgets those it feels least about', () => {
    const { play, bo } = meeting();
    for (let n = 0; n < 33; n++) play.as(play.human(`Lout${n}`, { x: 21, y: 20 }), emote('rude', bo));
    play.wait(1);
    expect(Object.keys(play.engine.interaction(bo).opinions).sort()).toEqual(
      Array.from({ length: 32 }, (_, n) => `Lout${n + 1}`).sort(),
    );
  });

  it('has a person who joins its party late, and counts that once', () => {
    const play = new Scenario();
    const [lead, bo] = [play.human('Lead'), play.friend('Bo')];
    play.party(lead, bo);
    play.wait(10);
    play.party(lead, play.human('Ann'));
    play.wait(20);
    expect(play.engine.interaction(bo).opinions).toEqual({ Lead: 0.15, Ann: 0.15 });
  });

  it('has it greet an old companion by name, asked or not', () => {
    const play = new Scenario();
    const [ann, bo] = [play.human('Ann'), play.friend('Bo')];
    const greetings = () =>
      play.events('CHAT', 'Bo').filter(({ line, text }) => line.key === 'answer.friend' && text.includes('Ann'));
    play.party(ann, bo);
    play.as(ann, { type: 'leave' });
    answered(play, ann, bo);
    expect(greetings()).toHaveLength(1);
    play.wait(400);
    expect(greetings()).toHaveLength(2);
  });
});

describe('an invitation to a bot', () => {
  /** The share of 600 bots that accept. */
  function acceptance(casting, prepare = () => {}) {
    const play = new Scenario({ settings: NO_RECRUITING });
    const pairs = Array.from({ length: 600 }, (_, n) => [play.human(`Ann${n}`), play.bot(`Bo${n}`, casting)]);
    for (const pilot of play.engine.snapshot().zones.flatMap(({ pilots }) => pilots)) prepare(pilot, play);
    for (const [who, bot] of pairs)
      play.engine.submit({ type: 'command', who, command: { type: 'invite', name: String(bot) } });
    play.wait(5);
    const sentAt = play.events('INVITE_SENT')[0].t;
    const answers = [
      ...play.events('INVITE_DECLINED'),
      ...play.events('PARTY_JOINED').filter(({ actor }) => actor.startsWith('Bo')),
    ];
    expect(answers).toHaveLength(600);
    expect(answers.filter(({ t }) => t - sentAt < 2 || t - sentAt > 4)).toEqual([]);
    return 1 - play.events('INVITE_DECLINED').length / 600;
  }

  it.each([
    ['rest', 0.8, 0.3],
    ['profession', 0.5, 0.25],
    ['economy', 0.75, 0.5],
    ['adventure', 0.5, 0.7],
    ['instance', 0.3, 0.5],
    ['training', 0.3, 0.4],
  ])('in %s with sociability %d is accepted with chance %d, after 2 to 4 s', (intent, sociability, odds) => {
    expect(Math.abs(acceptance({ intent, traits: { sociability } }) - odds)).toBeLessThan(0.06);
  });

  it('has a chance that is clamped', () => {
    expect(acceptance({ intent: 'rest', traits: { sociability: 0.5 } })).toBe(0);
    expect(acceptance({ intent: 'adventure', traits: { sociability: 0.8 } })).toBe(1);
  });

  it.each([
    [1, 0.75],
    [-0.39, 0.4],
    [-0.41, 0],
  ])('is moved by an opinion of %d from 0.5 to %d', (opinion, odds) => {
    const remember = (pilot, play) =>
      pilot.memory.push({ id: pilot.id - 1, name: 'Ann', opinion, at: play.engine.tick });
    expect(Math.abs(acceptance({ intent: 'training', traits: { sociability: 0.4 } }, remember) - odds)).toBeLessThan(
      0.07,
    );
  });

  it('is never seen if the party rules refuse it, and a refusal by the bot says why', () => {
    const play = new Scenario();
    const [ann, foe] = [play.human('Ann'), play.human('Foe', { faction: 'dusk' })];
    play.friend('Bo');
    play.bot('Cy', { traits: { sociability: 0 } });
    expect(play.as(foe, { type: 'invite', name: 'Bo' })).toBe('other-faction');
    play.as(ann, { type: 'invite', name: 'Cy' });
    play.wait(5);
    play.stage(ann, { type: 'kill' });
    play.as(ann, { type: 'invite', name: 'Bo' });
    play.wait(5);
    expect(play.events('INVITE_DECLINED').map(({ reason }) => reason)).toEqual(['resting', 'dead']);
    const whispers = play.events('CHAT').filter(({ channel }) => channel === 'whisper');
    expect(whispers.map(({ line }) => line.key)).toEqual(['answer.decline.resting', 'answer.decline.dead']);
  });

  it('waits until the bot is settled', () => {
    const play = new Scenario({ content: groundWith({ spawns: [camp('young-wolf', 20, 17, 32)] }) });
    const bo = play.friend('Bo');
    play.until(() => play.body(bo).attackers.length > 0);
    play.as(play.human('Ann', { at: 'free-city' }), { type: 'invite', name: 'Bo' });
    play.until(() => play.engine.inspect(bo).party);
    expect(play.events('KILL', 'Bo')[0].t).toBeLessThan(play.now);
  });
});
