import { describe, expect, it } from 'vitest';
import { FIVE, Scenario } from '../../../game/test-support.ts';

const CALL = { type: 'chat', channel: 'sucheNachGruppe', to: null, say: 'Anyone for the mine?' };
const join = (name) => ({ type: 'join', name });
const asked = (play) => play.events('JOIN_REQUESTED').map(({ actor, target }) => `${actor} asks ${target}`);

function inTown(...names) {
  const play = new Scenario();
  return [play, ...names.map((name) => play.human(name, { at: 'dawn-capital' }))];
}

describe('asking to join', () => {
  it('asks someone who is alone, and does not invite them', () => {
    const [play, ann] = inTown('Ann', 'Bea');
    expect(play.as(ann, join('Bea'))).toBe('ok');
    expect([asked(play), play.events('INVITE_SENT')]).toEqual([['Ann asks Bea'], []]);
  });

  it("asks a caller's leader, until the party is closed", () => {
    const [play, ann, bea, cy] = inTown('Ann', 'Bea', 'Cy');
    play.party(bea, cy);
    expect(play.as(ann, join('Cy'))).toBe('party-closed');
    play.as(cy, CALL);
    expect([play.as(ann, join('Cy')), asked(play)]).toEqual(['ok', ['Ann asks Bea']]);
    play.as(bea, { type: 'open', open: false });
    expect(play.as(ann, join('Cy'))).toBe('party-closed');
  });

  it('is refused for a member of a party, an enemy, and someone who is ignored', () => {
    const [play, ann, bea, cy, dan] = inTown('Ann', 'Bea', 'Cy', 'Dan');
    play.party(bea, cy);
    play.as(dan, { type: 'ignore', name: 'Ann', on: true });
    const askers = [cy, play.human('Foe', { faction: 'dusk' }), ann, dan];
    expect(askers.map((who) => play.as(who, join('Dan')))).toEqual([
      'in-party',
      'other-faction',
      'ignored',
      'yourself',
    ]);
  });
});

describe("joining bots' outing", () => {
  function preparing(level) {
    const play = new Scenario();
    const bots = play.company('Bo', FIVE.slice(0, 3), { level: 45 });
    play.prepare(bots, 'instance', 1800);
    play.party(...bots);
    const ann = play.human('Ann', { class: 'mage', level, at: 'dawn-capital' });
    play.as(ann, join('Bo1'));
    play.wait(1);
    return { play, ann };
  }

  it('names the destination, until the group is there', () => {
    const { play, ann } = preparing(45);
    play.as(ann, { type: 'accept', offer: 'party' });
    play.wait(1);
    play.reload();
    const party = () => play.engine.view(ann).self.party;
    const map = party().destination;
    expect([party().leader, play.engine.content.maps.get(map).kind]).toEqual([ann, 'dungeon']);
    expect(play.events('PARTY_DESTINATION')).toMatchObject([{ actor: 'Bo0', map }]);
    play.company('Cy', ['ranger'], { level: 45, intent: 'rest', at: 'proving-ground' });
    play.as(ann, { type: 'queue', wish: map });
    play.until(() => play.events('INSTANCE_ENTERED').length === 5, 20);
    expect(party().destination).toBe(null);
  });

  it('is declined for someone whom the dungeon would not admit', () => {
    const { play } = preparing(5);
    expect(play.events('CHAT').filter(({ target }) => target === 'Ann')).toMatchObject([
      { line: { key: 'answer.decline.barred' } },
    ]);
  });
});
