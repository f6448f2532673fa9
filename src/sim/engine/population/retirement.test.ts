import { describe, expect, it } from 'vitest';
import { impress } from '../../../features/ties/realm/ties.ts';
import { PACK, Scenario } from '../../../game/test-support.ts';

const REST = PACK.catalog.filter(({ intent }) => intent === 'rest');
const SOON = { bots: { retirement: { afterSeconds: 20, everySeconds: 2, veteranShare: 0 } } };

describe('retirement', () => {
  it('replaces veterans by newcomers, but none that is named, in a guild, known to a person or made by hand', () => {
    const play = new Scenario({ bots: 20, catalog: REST, settings: SOON });
    const named = PACK.namedBots.map(({ name }) => name);
    const veterans = play.engine.residents().filter(({ level, name }) => level === 85 && !named.includes(name));
    const [master, friend, grateful, ...free] = veterans;
    const ann = play.human('Ann', { faction: friend.faction });
    play.bot('Handmade', { level: 85, intent: null });
    play.send({ type: 'guild', staging: { type: 'create', guild: 'Elders', master: master.id } });
    play.as(ann, { type: 'befriend', name: friend.name, on: true });
    impress(play.engine.world.coordinator.realm, grateful.id, ann, { deed: 'helped' });
    play.waitUntilSecond(19);
    expect(play.events('RETIRED')).toEqual([]);
    play.wait(30);
    expect(free.length).toBeGreaterThan(0);
    expect(play.events('RETIRED').map(({ actor }) => actor)).toEqual(free.map(({ name }) => name));
    const bots = play.engine.residents().filter(({ bot, online }) => bot && online);
    expect(bots).toHaveLength(21);
    expect(bots.slice(-free.length)).toMatchObject(
      free.map((old) => ({ faction: old.faction, class: old.class, level: 1 })),
    );
    expect([play.engine.violations(), play.events('BOT_FAULT')]).toEqual([[], []]);
  });
});
