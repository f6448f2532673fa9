import { describe, expect, it } from 'vitest';
import { PACK } from '../../game/test-support.ts';
import { within } from '../../kernel/geometry.ts';
import { travelGraphOf } from '../../nav/travel-graph.ts';
import { TalkScenario } from './test-support.ts';

const SQUARE = { at: 'dawn-capital/square', level: 20 };

function party() {
  const play = new TalkScenario();
  const ann = play.human('Ann', { ...SQUARE, class: 'mage' });
  const [tank, healer] = [
    play.friend('Torv', { ...SQUARE, class: 'knight' }),
    play.friend('Hedda', { ...SQUARE, class: 'priest' }),
  ];
  play.party(ann, tank, healer);
  play.wait(5);
  const walkOff = () => {
    play.as(ann, { type: 'walk', x: 89, y: 62 });
    play.wait(25);
    return [tank, healer].map((id) => within(play.body(id), play.body(ann), 6));
  };
  return { play, ann, tank, healer, walkOff };
}

describe('an order in party chat', () => {
  it('is obeyed by all, and answered by one', () => {
    const { play, ann, walkOff } = party();
    expect(play.keys(ann, 'Wait here', 'party')).toEqual(['answer.order.stay']);
    expect(walkOff()).toEqual([false, false]);
    expect(play.say(ann, 'folgt mir', 'party')).toMatchObject([
      { line: { key: 'answer.order.follow', language: 'de' } },
    ]);
    expect(walkOff()).toEqual([true, true]);
  });

  it.each(['tank, wait here', 'Torv stay', 'Ritter, bleib stehen'])('may be for one alone: %s', (text) => {
    const { play, ann, walkOff } = party();
    expect(play.say(ann, text, 'party')).toMatchObject([{ actor: 'Torv' }]);
    expect(walkOff()).toEqual([false, true]);
    play.say(ann, 'follow me', 'party');
    expect(walkOff()).toEqual([true, true]);
  });

  it('is taken only from the leader, but anyone may ask for healing and a rest', () => {
    const { play, ann, tank } = party();
    const vera = play.human('Vera', SQUARE);
    play.party(ann, vera);
    expect([play.keys(vera, 'wait here', 'party'), play.keys(vera, 'Torv, leave the party', 'party')]).toEqual([
      [],
      ['answer.no.not-leader'],
    ]);
    expect([play.keys(vera, 'where is the inn?', 'party'), play.events('PARTY_ORDER')]).toEqual([[], []]);
    play.body(vera).health = Math.round(0.8 * play.body(vera).maxHealth);
    expect(play.say(vera, 'heal me pls', 'party')).toMatchObject([
      { actor: 'Hedda', line: { key: 'answer.order.heal' } },
    ]);
    expect(play.body(vera).health).toBe(play.body(vera).maxHealth);
    play.say(vera, "let's take a break", 'party');
    expect(play.body(tank).pose).toBe('sit');
  });

  it('may name the enemy', () => {
    const { play, ann, tank, healer } = party();
    expect(play.keys(ann, 'kill the hedge spider', 'party')).toEqual(['answer.no.such-enemy']);
    const { x, y } = PACK.maps.get('larkmead').spawns.find(({ monster }) => monster === 'hedge-spider');
    for (const who of [ann, tank, healer])
      play.send({ type: 'stage', who, staging: { type: 'place', map: 'larkmead', x, y } });
    play.wait(2);
    expect(play.keys(ann, 'kill the hedge spider', 'party')).toEqual(['answer.order.attack']);
    play.until(() => play.events('KILL').some(({ target }) => target === 'Hedge Spider'), 20);
    expect(play.events('PARTY_ORDER')).toMatchObject([{ order: 'attack' }]);
  });

  it('has the tank lead into a dungeon, and wait inside', () => {
    const { play, ann, tank, healer } = party();
    const { from } = [...PACK.maps.keys()]
      .flatMap((map) => travelGraphOf(PACK).departures(map))
      .find(({ to }) => to.map.id === 'undertow');
    for (const who of [ann, tank, healer])
      play.send({
        type: 'stage',
        who,
        staging: { type: 'place', map: from.map.id, x: from.stop.x + 2, y: from.stop.y + 2 },
      });
    play.wait(2);
    play.as(ann, { type: 'follow', target: tank });
    play.say(ann, "let's go to the Undertow", 'party');
    play.wait(30);
    const entries = play.events('MAP_CHANGED').filter(({ by }) => by === 'portal');
    expect(entries.map(({ actor, map }) => `${actor} ${map}`)).toEqual([
      'Torv undertow',
      'Ann undertow',
      'Hedda undertow',
    ]);
  });

  it('may be one of two in a line, or name whom to heal', () => {
    const { play, ann, tank, walkOff } = party();
    play.body(tank).health = Math.round(0.8 * play.body(tank).maxHealth);
    expect(play.say(ann, 'heal Torv', 'party')).toMatchObject([{ actor: 'Hedda', line: { values: { name: 'Torv' } } }]);
    play.say(ann, 'Torv stay here, Hedda follow me', 'party');
    expect(walkOff()).toEqual([false, true]);
  });

  it.each(['Torv, leave it', 'Torv, geh weg da', 'attack later', 'wait what?', 'Vera, leave the party'])(
    'is not: %s',
    (text) => {
      const { play, ann } = party();
      play.bot('Vera', { at: 'free-city' });
      play.say(ann, text, 'party');
      expect([play.groupOf(ann), play.events('PARTY_ORDER')]).toEqual([['Ann', 'Hedda', 'Torv'], []]);
    },
  );

  it('sends one bot away', () => {
    const { play, ann } = party();
    expect(play.say(ann, 'Hedda, you can go now', 'party')[0].line.key).toBe('answer.order.leave');
    expect(play.groupOf(ann)).toEqual(['Ann', 'Torv']);
  });

  it('is not taken from a stranger, nor from a line that only has its words', () => {
    const { play, ann, walkOff } = party();
    expect(play.keys(play.human('Vera', SQUARE), 'wait here', { to: 'Torv' })).toEqual(['answer.no.not-in-party']);
    play.say(ann, 'I will wait for the next patch', 'party');
    expect(walkOff()).toEqual([true, true]);
  });
});

describe('a person gets company', () => {
  function town() {
    const play = new TalkScenario();
    const ann = play.human('Ann', { ...SQUARE, class: 'mage' });
    const shy = { level: 20, traits: { sociability: 0 } };
    const bots = [
      play.bot('Torv', { ...shy, class: 'knight', at: 'larkmead' }),
      play.bot('Hedda', { ...shy, class: 'priest', at: 'dawn-capital' }),
    ];
    play.bot('Mab', { ...shy, class: 'mage', at: 'dawn-capital' });
    play.bot('Grim', { ...shy, class: 'knight', faction: 'dusk', at: 'free-city' });
    return { play, ann, bots };
  }

  it.each([
    ['LF tank and healer for undertow', 'sucheNachGruppe'],
    ['suche Tank und Heiler für den Untersog', 'faction'],
  ])('of the roles that are called for, who really come: %s', (text, channel) => {
    const { play, ann, bots } = town();
    const whispers = play.say(ann, text, channel).filter((chat) => chat.channel === 'whisper');
    expect(whispers.map(({ actor }) => actor).sort()).toEqual(['Hedda', 'Torv']);
    play.until(
      () => bots.every((id) => play.zoneOf(id) === 'dawn-capital' && within(play.body(id), play.body(ann), 6)),
      180,
    );
    expect(play.groupOf(ann)).toEqual(['Ann', 'Hedda', 'Torv']);
    expect(play.engine.view(ann).self.party.destination).toBe('undertow');
  });

  it('or is told that nobody is free', () => {
    const { play, ann } = town();
    play.say(ann, 'lf tank', 'faction');
    play.wait(10);
    expect(play.keys(ann, 'need another tank', 'faction')).toEqual(['answer.no.nobody']);
  });

  it('by asking a bot along, which says why if it will not', () => {
    const { play, ann } = town();
    play.friend('Fay', SQUARE);
    expect(play.keys(ann, 'want to join me?', { to: 'Mab' })).toEqual(['answer.decline.resting']);
    expect(play.keys(ann, 'Fay, want to join me?')[0]).toBe('answer.yes.join');
    play.until(() => play.groupOf(ann).includes('Fay'), 10);
  });

  it('by asking to be invited', () => {
    const { play, ann } = town();
    play.friend('Fay', SQUARE);
    expect(play.keys(ann, 'inv me please')).toEqual(['answer.yes.invite-own']);
    expect(play.events('INVITE_SENT')).toMatchObject([{ actor: 'Fay', target: 'Ann' }]);
  });
});
