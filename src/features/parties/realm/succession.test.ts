import { describe, expect, it } from 'vitest';
import { SiegeScenario } from '../../siege/test-support.ts';

const ABSENCE = 20;
const settings = { guilds: { masterAbsenceDays: ABSENCE / 86_400 }, party: { leaderAbsenceSeconds: ABSENCE } };

/** Ann is the master of the castle's owner, Bo an assistant and Cy a member. */
function keep(kinds = ['human', 'human', 'human']) {
  const play = new SiegeScenario({ settings });
  const [ann, bo, cy] = ['Ann', 'Bo', 'Cy'].map((name, index) => play[kinds[index]](name));
  for (const who of [ann, bo, cy]) play.enrol('Keep', who);
  play.guilds({ type: 'add', guild: 'Keep', who: bo, rank: 'assistant' });
  play.siege({ type: 'owner', guild: 'Keep' });
  const ranks = () => play.engine.guild('Keep').members.map(({ rank }) => rank);
  const logOut = (who) => play.send({ type: 'logout', who });
  return { play, ann, bo, cy, ranks, logOut, takeOver: (who) => play.type(who, '/guild takeover') };
}

describe('a guild whose master is gone', () => {
  it('can be taken over by an assistant, counting from the last logout', () => {
    const { play, ann, bo, cy, ranks, logOut, takeOver } = keep();
    play.wait(ABSENCE + 1);
    expect(takeOver(bo)).toBe('master-present');
    logOut(ann);
    play.wait(ABSENCE - 1);
    expect([takeOver(bo), play.engine.view(bo).guild.mayTakeOver]).toEqual(['master-present', false]);
    play.restart();
    play.wait(1);
    expect([play.engine.view(bo).guild.mayTakeOver, takeOver(cy), takeOver(bo)]).toEqual([
      true,
      'master-present',
      'ok',
    ]);
    expect([ranks(), play.type(bo, '/castle tax shop 1')]).toEqual([['assistant', 'master', 'member'], 'ok']);
    expect(play.engine.violations()).toEqual([]);
  });

  it('falls to a member if the assistants are gone too, or do nothing for as long again', () => {
    for (const periods of [1, 2]) {
      const { play, ann, bo, cy, logOut, takeOver } = keep();
      for (const who of periods === 1 ? [ann, bo] : [ann]) logOut(who);
      play.wait(periods * ABSENCE - 1);
      expect(takeOver(cy)).toBe('master-present');
      play.wait(1);
      expect(takeOver(cy)).toBe('ok');
    }
  });

  it.each([
    ['bot', ['assistant', 'master', 'member']],
    ['human', ['master', 'assistant', 'member']],
  ])('is taken over by a bot only from a bot: %s', (kind, expected) => {
    const { play, ann, ranks, logOut } = keep([kind, 'bot', 'bot']);
    logOut(ann);
    play.wait(ABSENCE + 31);
    expect(ranks()).toEqual(expected);
  });

  it('gets a master from the operator at any time, also one from outside', () => {
    const { play, cy, ranks } = keep();
    const appoint = (who) => play.guilds({ type: 'master', guild: 'keep', who });
    expect([appoint(cy), appoint(cy), ranks()]).toEqual(['ok', 'ok', ['assistant', 'assistant', 'master']]);
    expect([appoint(play.human('Di')), ranks().at(-1)]).toEqual(['ok', 'master']);
    expect([appoint(play.member('Foxes', 'Fox')), play.engine.violations()]).toEqual(['in-guild', []]);
  });
});

it('a member can take the lead of a party whose leader has been offline for a while', () => {
  const { play, ann, bo, cy, logOut } = keep();
  play.party(ann, bo, cy);
  logOut(ann);
  play.wait(ABSENCE - 1);
  expect(play.type(cy, '/takelead')).toBe('leader-present');
  play.wait(1);
  expect([cy, bo].map((who) => play.type(who, '/takelead'))).toEqual(['ok', 'leader-present']);
  expect(play.type(cy, '/kick Ann')).toBe('ok');
});
