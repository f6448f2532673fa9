import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { JEWEL, SiegeScenario } from '../../siege/test-support.ts';

/** Ann is the master, Bo an assistant and Cy a member. Di is in no guild. */
function wolves(setup = {}) {
  const play = new SiegeScenario(setup);
  const [ann, bo, cy, di] = ['Ann', 'Bo', 'Cy', 'Di'].map((name) => play.human(name, { zen: 1000 }));
  play.type(ann, '/guild found Grey Wolves');
  for (const [who, name] of [
    [bo, 'Bo'],
    [cy, 'Cy'],
  ]) {
    play.type(ann, `/guild invite ${name}`);
    play.type(who, '/accept');
  }
  play.type(ann, '/guild rank Bo assistant');
  const ranks = () => play.engine.guild('grey wolves').members.map(({ name, rank }) => `${name} ${rank}`);
  return { play, ann, bo, cy, di, ranks };
}

describe('a guild', () => {
  it('is founded under a free, plain name by someone who has none', () => {
    const { play, ann, di, ranks } = wolves();
    expect(ranks()).toEqual(['Ann master', 'Bo assistant', 'Cy member']);
    expect(['GREY wolves', 'X', '<b>x</b>', '9 Lives'].map((name) => play.type(di, `/guild found ${name}`))).toEqual([
      'name-taken',
      'bad-guild-name',
      'bad-guild-name',
      'bad-guild-name',
    ]);
    expect(play.type(ann, '/guild found Foxes')).toBe('in-guild');
  });

  it('takes in or turns down someone who applies to an officer', () => {
    const { play, ann, bo, cy, di, ranks } = wolves();
    expect(['Cy', 'Bo', 'Ann'].map((name) => play.type(di, `/guild apply ${name}`))).toEqual([
      'not-an-officer',
      'ok',
      'already-applied',
    ]);
    expect(play.type(di, '/accept guild')).toBe('no-invitation');
    expect([cy, bo, ann].map((who) => play.type(who, '/guild refuse Di'))).toEqual([
      'not-officer',
      'ok',
      'no-application',
    ]);
    play.type(di, '/guild apply Bo');
    play.wait(60);
    expect(play.type(bo, '/guild admit Di')).toBe('no-application');
    play.type(di, '/guild apply Bo');
    expect(play.type(ann, '/guild admit Di')).toBe('ok');
    expect(ranks()).toContain('Di member');
  });

  it('is joined by invitation of an officer, while there is room and for 60 s', () => {
    const { play, ann, bo, cy, di } = wolves({ settings: { guilds: { capacity: 4 } } });
    expect([cy, bo, ann].map((who) => play.type(who, '/guild invite Di'))).toEqual([
      'not-officer',
      'ok',
      'already-invited',
    ]);
    expect(play.engine.view(di).self.guildInvitation).toMatchObject({ guild: 'Grey Wolves', from: 'Bo' });
    expect(play.type(di, '/decline')).toBe('ok');
    play.type(ann, '/guild invite Di');
    play.wait(60);
    expect(play.type(di, '/accept guild')).toBe('no-invitation');
    play.type(ann, '/guild invite Di');
    play.wait(59.7);
    expect(play.type(di, '/accept guild')).toBe('ok');
    play.human('Ed');
    expect(['Cy', 'Ed', 'Nobody'].map((name) => play.type(ann, `/guild invite ${name}`))).toEqual([
      'in-guild',
      'guild-full',
      'unknown-character',
    ]);
  });

  it('lets officers remove those of lower rank, and only the master change ranks', () => {
    const { play, ann, bo, cy, ranks } = wolves();
    expect(
      [
        [cy, 'Bo'],
        [bo, 'Ann'],
        [bo, 'Di'],
        [bo, 'Bo'],
      ].map(([who, name]) => play.type(who, `/guild kick ${name}`)),
    ).toEqual(['not-officer', 'outranked', 'not-in-guild', 'yourself']);
    expect(play.type(bo, '/guild rank Cy assistant')).toBe('not-master');
    expect(play.type(ann, '/guild leave')).toBe('master-stays');
    play.type(ann, '/guild rank Cy master');
    expect(ranks()).toEqual(['Ann assistant', 'Bo assistant', 'Cy master']);
    play.type(cy, '/guild kick Bo');
    expect(ranks()).toEqual(['Ann assistant', 'Cy master']);
    play.step();
    expect(play.body(bo).badge).toBe(null);
  });

  it('ends with its last member, who gets what is in the bank; and the castle has no owner then', () => {
    const { play, ann, bo, cy } = wolves();
    play.siege({ type: 'owner', guild: 'Grey Wolves' });
    play.type(cy, '/guild deposit 700');
    for (const who of [cy, bo, ann]) play.type(who, '/guild leave');
    play.wait(1);
    expect([play.engine.guildNames(), play.body(ann).zen, play.status.owner]).toEqual([[], 1700, null]);
    expect(play.engine.violations()).toEqual([]);
  });

  it('keeps its members and allies as they are during a battle that it fights in', () => {
    const { play, ann, cy } = wolves();
    play.member('Foxes', 'Fox');
    play.siege({ type: 'side', guild: 'Grey Wolves', side: 'Attack1' });
    play.hold('Start');
    expect(['invite Di', 'kick Cy', 'ally Foxes'].map((line) => play.type(ann, `/guild ${line}`))).toEqual([
      'in-battle',
      'in-battle',
      'in-battle',
    ]);
    expect(play.type(cy, '/guild leave')).toBe('in-battle');
  });

  it('has channels for itself, its alliance and its side', () => {
    const { play, ann, bo, cy, di } = wolves();
    const fox = play.member('Foxes', 'Fox');
    play.guilds({ type: 'ally', guild: 'Grey Wolves', ally: 'Foxes' });
    play.siege({ type: 'side', guild: 'Foxes', side: 'Attack1' });
    expect(['g', 'alliance', 'side'].map((channel) => play.type(di, `/${channel} Hello`))).toEqual([
      'no-guild',
      'no-guild',
      'no-side',
    ]);
    play.type(di, '/siege enlist Attack1');
    const hearers = (channel) => {
      play.engine.submit({ type: 'command', who: ann, command: { type: 'chat', channel, to: null, say: 'Hello' } });
      return [0, 1].flatMap(() => play.engine.step().announcements).find(({ event }) => event.type === 'CHAT').audience
        .ids;
    };
    expect(['guild', 'alliance', 'side'].map(hearers)).toEqual([
      [ann, bo, cy],
      [ann, bo, cy, fox],
      [ann, bo, cy, di, fox],
    ]);
  });
});

describe('an alliance', () => {
  it('needs an offer and its acceptance, and is left by an ally or ended by its leader', () => {
    const { play, ann, bo } = wolves({ settings: { guilds: { allianceSize: 3 } } });
    const [fox, owl, elk] = ['Fox', 'Owl', 'Elk'].map((name) => play.member(`${name}s`, name));
    const allies = () => play.engine.guild('Grey Wolves').alliance;
    expect(play.type(bo, '/guild ally Foxs')).toBe('not-master');
    for (const name of ['Foxs', 'Owls', 'Elks']) play.type(ann, `/guild ally ${name}`);
    expect([allies(), play.engine.view(fox).guild.suitors]).toEqual([[], ['Grey Wolves']]);
    expect([fox, owl, elk].map((who) => play.type(who, '/guild ally Grey Wolves'))).toEqual([
      'ok',
      'ok',
      'alliance-full',
    ]);
    expect([
      play.type(fox, '/guild ally Elks'),
      play.type(elk, '/guild ally Foxs'),
      play.type(fox, '/guild unally Owls'),
    ]).toEqual(['not-alliance-leader', 'in-alliance', 'not-alliance-leader']);
    play.type(fox, '/guild unally');
    expect(allies()).toEqual(['Grey Wolves', 'Owls']);
    play.type(ann, '/guild unally');
    expect([allies(), play.type(ann, '/guild unally')]).toEqual([[], 'no-alliance']);
  });

  it('is not made between rival sides', () => {
    const play = new SiegeScenario();
    const ann = play.onSide('Attack1', 'Ann');
    play.onSide('Attack2', 'Bo');
    expect(play.type(ann, '/guild ally Attack2')).toBe('rival-sides');
  });
});

describe('a guild bank', () => {
  it('takes from any member, and pays only officers', () => {
    const { play, bo, cy, di } = wolves();
    play.give(cy, JEWEL, 3);
    expect(
      ['1001', '600', `4 ${JEWEL}`, '2 Jewel of Guardian'].map((what) => play.type(cy, `/guild deposit ${what}`)),
    ).toEqual(['no-zen', 'ok', 'not-carried', 'ok']);
    expect([play.type(di, '/guild deposit 1'), play.type(cy, '/guild withdraw 1')]).toEqual([
      'no-guild',
      'not-officer',
    ]);
    expect(['601', '500', `3 ${JEWEL}`, `2 ${JEWEL}`].map((what) => play.type(bo, `/guild withdraw ${what}`))).toEqual([
      'not-in-bank',
      'ok',
      'not-in-bank',
      'ok',
    ]);
    expect([play.body(bo).zen, play.carried(bo, JEWEL), play.engine.guild('Grey Wolves').bank]).toEqual([
      1500,
      2,
      { zen: 100, items: [] },
    ]);
  });

  it('counts an item that is named twice', () => {
    const { play, cy } = wolves();
    play.give(cy, JEWEL, 3);
    expect(play.as(cy, { type: 'guild-deposit', zen: 0, items: [2, 2].map((count) => ({ item: JEWEL, count })) })).toBe(
      'not-carried',
    );
  });

  it('loses and doubles nothing, whatever happens while goods are on their way', () => {
    const goods = { zen: 100, items: [{ item: JEWEL, count: 1 }] };
    const commands = [
      { type: 'guild-deposit', ...goods },
      { type: 'guild-withdraw', ...goods },
      { type: 'guild-leave' },
      { type: 'guild-kick', name: 'Bo' },
      { type: 'guild-invite', name: 'Bo' },
      { type: 'guild-answer', accept: true },
    ];
    const inputs = [
      ...commands.map((command) => ({ type: 'command', command })),
      { type: 'logout' },
      { type: 'login' },
      ...['castle', 'proving-ground'].map((map) => ({ type: 'stage', staging: { type: 'place', map, x: 32, y: 40 } })),
    ];
    const step = fc.tuple(fc.nat(2), fc.constantFrom(...inputs), fc.boolean());
    const run = (steps) => {
      const { play, ann, bo, cy } = wolves();
      const cast = [ann, bo, cy];
      for (const who of cast) play.give(who, JEWEL, 2);
      for (const [index, input, ticks] of steps) {
        play.engine.submit({ ...input, who: cast[index] });
        if (ticks) play.step();
        expect(play.engine.violations()).toEqual([]);
      }
      play.reload();
      play.wait(1);
      expect(cast.reduce((sum, who) => sum + play.body(who).zen, play.engine.guild('Grey Wolves')?.bank.zen ?? 0)).toBe(
        3000,
      );
      expect(play.unanswered()).toEqual([]);
    };
    fc.assert(fc.property(fc.array(step, { minLength: 20, maxLength: 40 }), run), { seed: 3, numRuns: 10 });
  });
});

describe('the offer of an alliance', () => {
  it('is seen by both guilds, until a master revokes or declines it', () => {
    const { play, ann, bo, di } = wolves();
    play.type(di, '/guild found Foxes');
    const seen = () => [play.engine.view(bo).guild.offered, play.engine.view(di).guild.suitors];
    for (const [who, line] of [
      [ann, '/guild revoke Foxes'],
      [di, '/guild decline Grey Wolves'],
    ]) {
      play.type(ann, '/guild ally Foxes');
      expect(seen()).toEqual([['Foxes'], ['Grey Wolves']]);
      expect([play.type(bo, line), play.type(who, line), play.type(who, line)]).toEqual([
        'not-master',
        'ok',
        'no-offer',
      ]);
      expect(seen()).toEqual([[], []]);
    }
  });

  it('lapses when the guild that made it joins another', () => {
    const { play, ann, di } = wolves();
    play.type(di, '/guild found Foxes');
    play.type(ann, '/guild ally Foxes');
    play.member('Bears', 'Bear');
    play.guilds({ type: 'ally', guild: 'Bears', ally: 'Grey Wolves' });
    expect(play.engine.view(di).guild.suitors).toEqual([]);
  });
});
