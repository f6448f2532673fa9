import { describe, expect, it } from 'vitest';
import { PACK } from '../../game/test-support.ts';
import { guildNamed } from '../guilds/realm/lookup.ts';
import { SocietyScenario } from '../ties/test-support.ts';
import { considerGuild } from './bot/loyalty.ts';
import { coolRivalries } from './realm/feuds.ts';
import { noteBattle } from './realm/fortunes.ts';

/** Two guilds of bots that rest. */
function guilds(settings = {}) {
  const play = new SocietyScenario({
    catalog: PACK.catalog.filter(({ id }) => id === 'breather'),
    settings: { bots: { guilds: { count: 0 }, ...settings.bots }, guilds: settings.guilds ?? {} },
  });
  const make = (guild, count, traits) => {
    const ids = Array.from({ length: count }, (_, n) => play.bot(`${guild}${n}`, { level: 85, intent: null, traits }));
    play.send({ type: 'guild', staging: { type: 'create', guild, master: ids[0] } });
    for (const [n, who] of ids.entries())
      if (n > 0)
        play.send({ type: 'guild', staging: { type: 'add', guild, who, rank: n === 1 ? 'assistant' : 'member' } });
    return ids;
  };
  const [owls, larks] = [make('Owls', 8, { aggression: 1, sociability: 0.1 }), make('Larks', 2, { sociability: 0.9 })];
  const guild = (name) => guildNamed(play.realm.state, name);
  /** The bot has its daily thought, day after day, until something comes of it. */
  const ponder = (id, done = () => play.events('GUILD_CHANGED').length > 0, days = 25) => {
    const { planner } = play.engine.world.coordinator;
    for (let day = 0; day < days && !done(); day++) {
      considerGuild(planner, planner.get(id), play.realm.roster.get(id), 20);
      play.wait(planner.state.departures.length > 0 ? 12 : 0.5);
    }
  };
  const battle = (winner, former = winner) => {
    noteBattle(play.realm, { owner: guild(winner), former: guild(former), fought: [guild('Owls'), guild('Larks')] });
    play.wait(0.1);
  };
  return { play, owls, larks, guild, ponder, battle };
}

describe('a member', () => {
  it('stays in a guild that gives it no cause', () => {
    const { play, owls, ponder, battle } = guilds();
    for (let lost = 0; lost < 4; lost++) battle('Larks');
    ponder(owls[3]);
    expect(play.events('GUILD_CHANGED')).toEqual([]);
  });

  it('leaves a guild that keeps losing, says so, and the entry leads to the losses', () => {
    const { play, owls, ponder, battle } = guilds();
    for (let lost = 0; lost < 5; lost++) battle('Larks');
    ponder(owls[3]);
    expect(play.events('GUILD_CHANGED')).toMatchObject([
      { actor: 'Owls3', from: 'Owls', to: 'Larks', cause: 'losing' },
    ]);
    expect(play.events('CHAT', 'Owls3')).toContainEqual(
      expect.objectContaining({ channel: 'guild', text: expect.stringContaining('tired of losing') }),
    );
    expect(play.entries('guild-changed')).toMatchObject([{ causes: [play.entries('losing-streak')[0].id] }]);
  });

  it('leaves a master who helps itself to the dues, and does not come back when invited', () => {
    const { play, owls, guild, ponder } = guilds({ bots: { guilds: { count: 0, duesUntil: 0 } } });
    guild('Owls').bank.zen = 1e7;
    ponder(owls[0], () => play.entries('bank-drawn').length > 0);
    ponder(owls[3], undefined, 60);
    expect(play.events('GUILD_CHANGED')).toMatchObject([{ cause: 'stingy', about: 'Owls0' }]);
    expect(play.entries('guild-changed')[0].causes).toEqual([play.entries('bank-drawn')[0].id]);
    play.as(owls[3], { type: 'guild-leave' });
    play.as(owls[1], { type: 'guild-invite', name: 'Owls3' });
    play.wait(3);
    expect(play.events('GUILD_DECLINED')).toHaveLength(1);
  });

  it.each([true, false])('goes where its friends are, with ties %s', (ties) => {
    const { play, owls, larks, ponder } = guilds({ bots: { ties } });
    for (const lark of larks) play.befriend(owls[3], lark);
    ponder(owls[3]);
    expect(play.events('GUILD_CHANGED').map(({ to, cause }) => [to, cause])).toEqual(
      ties ? [['Larks', 'friends']] : [],
    );
  });
});

it('a popular officer splits off with those who like it, which begins a feud that time settles', () => {
  const { play, owls, guild, ponder, battle } = guilds();
  for (const follower of owls.slice(2, 6)) play.befriend(owls[1], follower);
  for (let lost = 0; lost < 5; lost++) battle('Larks');
  ponder(owls[1]);
  const [split] = play.entries('guild-split');
  expect([guild(split.values.rival).members.toSorted((a, b) => a - b), guild('Owls').members]).toEqual([
    owls.slice(1, 6),
    [owls[0], ...owls.slice(6)],
  ]);
  expect(split.values).toMatchObject({ name: 'Owls1', other: 'Owls0', count: '4' });
  const [feud] = play.entries('feud-begun');
  expect(feud.causes).toEqual([split.id]);
  for (let hour = 0; hour < 24; hour++) coolRivalries(play.realm);
  play.wait(0.1);
  expect(play.entries('feud-settled')).toMatchObject([{ causes: [feud.id] }]);

  for (const who of owls.slice(3, 6)) play.as(who, { type: 'guild-leave' });
  ponder(owls[1], () => play.entries('guild-ended').length > 0);
  expect([play.entries('guild-ended')[0].causes, play.engine.violations()]).toEqual([[split.id], []]);
});

it('a castle that changes hands again and again makes a feud, with the captures as its causes', () => {
  const { play, battle } = guilds();
  battle('Owls', 'Larks');
  battle('Larks', 'Owls');
  expect(play.entries('feud-begun')).toEqual([]);
  battle('Owls', 'Larks');
  expect(play.entries('feud-begun')).toMatchObject([{ causes: play.entries('capture').map(({ id }) => id) }]);
});

it('the best-liked bot leads for a person who has long been away, and gives the guild back', () => {
  const { play, owls, guild } = guilds({ guilds: { masterAbsenceDays: 60 / 86_400 } });
  const ann = play.human('Ann');
  play.send({ type: 'guild', staging: { type: 'master', guild: 'Owls', who: ann } });
  for (const admirer of owls.slice(3)) play.befriend(owls[2], admirer);
  play.send({ type: 'logout', who: ann });
  play.wait(110);
  expect(guild('Owls').master).toBe(ann);
  play.wait(45);
  expect(guild('Owls').master).toBe(owls[2]);
  play.send({ type: 'login', who: ann });
  play.until(() => guild('Owls').master === ann, 35);
});

it('founding and ending guilds does not fill the chronicle', () => {
  const play = new SocietyScenario();
  const ann = play.human('Ann');
  for (const name of ['Owls', 'Larks', 'Crows'])
    for (const command of [{ type: 'guild-found', name }, { type: 'guild-leave' }]) play.as(ann, command);
  expect([play.events('GUILD_FOUNDED').length, play.entries().map(({ kind }) => kind)]).toEqual([
    3,
    ['guild-founded', 'guild-ended'],
  ]);
});
