import { expect, it } from 'vitest';
import { SAFE } from '../../../content/world-map.ts';
import { GROUND, groundWith, PACK, Scenario } from '../../../game/test-support.ts';

function atTheEdge() {
  const { flags, width } = PACK.maps.get(GROUND);
  const content = groundWith({ flags: flags.map((own, tile) => (tile % width < 12 ? own | SAFE : own)) });
  const play = new Scenario({ content });
  const ann = play.human('Ann', { x: 16, y: 32 });
  const attack = () => {
    play.as(play.human('Foe', { faction: 'dusk', x: 17, y: 32 }), { type: 'attack', target: ann });
    play.until(() => play.body(ann).attackers.length > 0);
  };
  return { play, ann, attack };
}

it('lets nobody in a safe zone heal one who fights outside it', () => {
  const { play, ann, attack } = atTheEdge();
  const fay = play.human('Fay', { class: 'priest', x: 11, y: 32 });
  const mend = { type: 'ability', ability: 'mend', target: ann };
  expect(play.as(fay, mend)).toBe('ok');
  play.wait(3);
  attack();
  expect(play.as(fay, mend)).toBe('helping-from-safety');
  play.place(fay, { x: 12, y: 32 });
  expect(play.as(fay, mend)).toBe('ok');
});

it('has a healing bot step out of the safe zone', () => {
  const { play, ann, attack } = atTheEdge();
  const fay = play.friend('Fay', { class: 'priest' });
  play.party(ann, fay);
  play.as(ann, { type: 'order', order: 'stay' });
  play.place(fay, { x: 10, y: 32 });
  attack();
  play.body(ann).health = Math.floor(play.body(ann).maxHealth / 2);
  play.until(() => play.cues.some(({ type, target }) => type === 'heal' && target === ann), 10);
  expect(play.body(fay).x).toBeGreaterThanOrEqual(12);
});
