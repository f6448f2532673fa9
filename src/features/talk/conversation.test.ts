import { describe, expect, it } from 'vitest';
import { NO_RECRUITING, PACK } from '../../game/test-support.ts';
import { facingToward, within } from '../../kernel/geometry.ts';
import { pilotIn } from '../../sim/engine/views/inspection.ts';
import { TalkScenario } from './test-support.ts';

const SQUARE = { at: 'dawn-capital/square' };
const BO = { to: 'Bo' };

function meeting(casting = {}, setup = {}) {
  const play = new TalkScenario(setup);
  const [ann, bo] = [play.human('Ann', SQUARE), play.bot('Bo', { ...SQUARE, ...casting })];
  return { play, ann, bo };
}

const opinion = (play, bot) => pilotIn(play.engine.world, bot).memory[0]?.opinion ?? 0;

describe('a bot', () => {
  it('answers a whisper within one to five seconds, in its language, and is seen typing first', () => {
    const { play, ann } = meeting({ level: 7, class: 'mage' });
    const asked = play.now;
    const [answer] = play.say(ann, 'Wie heißt du?', BO);
    expect(answer).toMatchObject({
      actor: 'Bo',
      channel: 'whisper',
      target: 'Ann',
      meaning: 'tell-name',
      text: expect.stringMatching(/Bo.*Magier, Stufe 7/),
    });
    expect(answer.t - asked).toBeGreaterThan(1);
    expect(play.events('TYPING')[0].t).toBeLessThan(answer.t);
    expect(play.say(ann, 'who are you', BO)[0]).toMatchObject({
      line: { variant: answer.line.variant },
      text: expect.stringContaining('level 7'),
    });
  });

  it('says what it can do when it is addressed and has not understood, and otherwise keeps silent', () => {
    const { play, ann } = meeting({ traits: { aggression: 0.9, sociability: 0.1 } });
    expect(play.keys(ann, 'my hovercraft is full of eels')).toEqual([]);
    expect(play.keys(ann, 'Bo, my hovercraft is full of eels')).toEqual(['answer.puzzled.grumpy']);
    expect(play.events('NOT_UNDERSTOOD')).toHaveLength(2);
  });

  it('is one of at most two that answer a crowd, and none if the line is for a person or they are ignored', () => {
    const play = new TalkScenario({ settings: {} });
    const ann = play.human('Ann', SQUARE);
    play.human('Vera', SQUARE);
    const names = ['Bo', 'Cy', 'Dirk', 'Egon'];
    for (const name of names) play.bot(name, SQUARE);
    const answers = (text) =>
      play
        .say(ann, text)
        .filter(({ line }) => line.key.startsWith('answer.'))
        .map(({ actor }) => actor);
    expect(answers('Vera, where is the inn?')).toEqual([]);
    expect(answers('hello everyone')).toHaveLength(2);
    for (const name of names) play.as(ann, { type: 'ignore', name, on: true });
    expect(answers('hello Bo')).toEqual([]);
  });

  it('keeps the thread, and forgets it after a while', () => {
    const { play, ann } = meeting();
    expect(play.say(ann, 'how much is a healing potion')[0].text).toContain('24');
    expect(play.say(ann, 'where?')[0].line).toMatchObject({
      key: 'answer.tell.where.vendor',
      values: { item: 'Healing Potion' },
    });
    expect(play.keys(ann, 'why?')).toEqual(['answer.tell.why.nearest']);
    const { text } = play.say(ann, 'how much?')[0];
    expect(play.say(ann, 'say that again')[0].text).toBe(text);
    play.wait(100);
    expect(play.keys(ann, 'where?')).toEqual([]);
    expect(play.keys(ann, 'where?', BO)).toEqual(['answer.which']);
  });

  it('stops and faces whom it talks to', () => {
    const { play, ann, bo } = meeting({ intent: 'leisure' });
    play.until(() => play.body(bo).path.length > 10, 600);
    play.say(ann, 'hi Bo');
    const { x, y } = play.body(bo);
    play.wait(10);
    expect(play.body(bo)).toMatchObject({ x, y, facing: facingToward({ x, y }, play.body(ann)) });
    play.until(() => !within(play.body(bo), { x, y }, 1));
  });

  it('is moved by words only so far in a day, and does no favours after an insult', () => {
    const { play, ann, bo } = meeting();
    for (let time = 0; time < 8; time++) play.say(ann, 'you are awesome', BO);
    expect(opinion(play, bo)).toBeCloseTo(0.2, 2);
    for (let time = 0; time < 5; time++) play.say(ann, 'you are an idiot', BO);
    expect(opinion(play, bo)).toBeCloseTo(-0.4, 2);
    expect(play.keys(ann, 'where is the inn', BO)).toEqual(['answer.no.dislike']);
    expect(play.say(ann, 'why?', BO)[0].text).toContain('Ann insulted me');
  });

  it.each([
    [
      'Where can I buy potions?',
      'ok',
      'dawn-capital',
      (map) => map.npcs.filter(({ npc }) => PACK.npcs.get(npc).vendor?.sells.includes('healing-potion')),
    ],
    ['Wo ist der Otterteich?', 'ja gern', 'larkmead', (map) => map.spots.filter(({ id }) => id === 'otter-pool')],
    [
      'how do i get to Tollhaven',
      'yes please',
      'free-city',
      (map) => map.spots.filter(({ kind }) => kind === 'square'),
    ],
  ])('leads the way, also across a restart: %s', (question, yes, map, goals) => {
    const { play, ann, bo } = meeting({ level: 30 });
    expect(play.keys(ann, question).at(-1)).toBe('answer.lead.offer');
    expect(play.keys(ann, yes)[0]).toBe('answer.lead.begin');
    play.as(ann, { type: 'follow', target: bo });
    play.wait(3);
    play.reload();
    play.until(() => play.log.findLast(({ type }) => type === 'CHAT').line.key === 'answer.lead.arrived', 600);
    play.wait(3);
    play.wait(60);
    expect(play.body(ann).map).toBe(map);
    expect(goals(PACK.maps.get(map)).some((goal) => within(goal, play.body(ann), 6))).toBe(true);
  });

  it('waits for someone who does not follow, and gives up in the end', () => {
    const { play, ann, bo } = meeting();
    play.say(ann, 'Bo, take me to Larkmead');
    play.wait(60);
    expect(within(play.body(bo), play.body(ann), 11)).toBe(true);
    play.wait(60);
    expect(play.events('CHAT', 'Bo').map(({ line }) => line.key)).toEqual([
      'answer.lead.begin',
      'answer.lead.waiting',
      'answer.lead.lost',
    ]);
  });

  it('challenges whoever asks for a duel, which begins only when they accept', () => {
    const { play, ann } = meeting();
    expect(play.keys(ann, 'wanna duel?', BO)).toEqual(['answer.yes.duel']);
    expect([play.body(ann).duel.stage, play.as(ann, { type: 'accept', offer: null })]).toEqual(['asked', 'ok']);
  });
});

it('following ends when the character is steered', () => {
  const { play, ann, bo } = meeting({ intent: 'leisure' });
  play.as(ann, { type: 'follow', target: bo });
  play.until(() => play.body(ann).path.length > 0);
  play.as(ann, { type: 'stop' });
  const { x, y } = play.body(ann);
  play.wait(20);
  expect(play.body(ann)).toMatchObject({ x, y, follows: null });
});

describe('bots among themselves', () => {
  function evening(settings) {
    const play = new TalkScenario({ settings });
    const ann = play.human('Ann', { at: 'dawn-capital/tavern' });
    for (let index = 0; index < 8; index++)
      play.bot(`Guest${index}`, {
        at: 'dawn-capital/tavern',
        level: 20,
        intent: 'social',
        traits: { sociability: 0.9 },
      });
    return { play, ann };
  }

  it('converse in turns, toast together, and repeat no line in half an hour', () => {
    const { play } = evening(NO_RECRUITING);
    play.wait(1800);
    const lines = play.events('CHAT').map(({ line }) => line);
    const count = (start) => lines.filter(({ key }) => key.startsWith(start)).length;
    expect(Math.min(count('chat.ask.'), count('chat.tell.'), count('chat.close.'))).toBeGreaterThan(10);
    expect(Math.min(count('chat.toast'), count('chat.cheers'))).toBeGreaterThan(0);
    expect(new Set(lines.map(({ key, variant }) => `${key} ${variant}`)).size).toBe(lines.length);
  });

  it('let a person who stands by join in', () => {
    const { play, ann } = evening(NO_RECRUITING);
    const told = () => play.events('CHAT').find(({ line }) => line.key === 'chat.tell.hunt');
    play.until(told, 900);
    expect(play.say(ann, 'where is that?').find(({ meaning }) => meaning === 'tell-where').line.values.spot).toBe(
      told().line.values.spot,
    );
  });

  it('say nothing with chatter at 0', () => {
    const { play } = evening({ bots: { chatter: 0 } });
    play.wait(300);
    expect(play.events('CHAT')).toEqual([]);
  });
});
