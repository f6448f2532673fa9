import { describe, expect, it } from 'vitest';
import { camp, groundWith, PACK, Scenario } from '../../../game/test-support.ts';
import { distance } from '../../../kernel/geometry.ts';

const MINE = PACK.maps.get('blackseam-mine');

function answerTo(play, leader, order) {
  play.wait(3);
  play.as(leader, { type: 'order', order });
  play.wait(4);
  return play.events('CHAT').findLast(({ line }) => line?.key.startsWith('answer.order.')).line;
}

describe('bots answer an order', () => {
  it('to attack by asking for a target, if there is none', () => {
    const play = new Scenario({ content: groundWith({ spawns: [camp('young-wolf', 1, 30, 40)] }) });
    const ann = play.human('Ann', { x: 15, y: 40 });
    play.party(ann, play.friend('Bo', { x: 16, y: 40 }));
    expect(answerTo(play, ann, 'attack').key).toBe('answer.order.no-target');
    answerTo(play, ann, 'follow');
    play.as(ann, { type: 'select', target: play.monsters()[0].id });
    expect(answerTo(play, ann, 'attack').key).toBe('answer.order.attack');
  });

  it('to lead by following, outside a dungeon', () => {
    const play = new Scenario();
    const ann = play.human('Ann', { class: 'mage' });
    play.party(ann, play.friend('Bo'));
    expect(answerTo(play, ann, 'lead').key).toBe('answer.order.no-guide');
  });

  it('to lead by naming the person who is the tank, and follow that person', () => {
    const play = new Scenario();
    const party = [play.human('Ann', { class: 'mage' }), play.human('Tam'), play.friend('Bo', { class: 'priest' })];
    const [ann, tam, bo] = party;
    play.party(...party);
    for (const who of party) play.place(who, MINE.entry, MINE.id);
    expect(answerTo(play, ann, 'lead')).toMatchObject({ key: 'answer.order.you-tank', values: { name: 'Tam' } });
    play.as(tam, { type: 'walk', ...play.engine.view(tam).self.nextPack });
    play.until(() => distance(play.body(bo), play.body(ann)) > 8, 10);
  });
});
