import { describe, expect, it } from 'vitest';
import { camp, FIVE, groundWith, PACK, Scenario } from '../../../game/test-support.ts';
import { countIn } from '../../../rules/bag.ts';
import { charactersIn } from '../stored/snapshot.ts';

/** The default pack less these, and less the links and catalog places that name them. */
function without(lost) {
  const pack = { ...PACK };
  for (const [table, ids] of Object.entries(lost))
    pack[table] = new Map([...PACK[table]].filter(([id]) => !ids.includes(id)));
  const keep = (table, test) => new Map([...pack[table]].filter(([, entry]) => test(entry)));
  const known = (item) => pack.items.has(item);
  const mapped = (table, change) =>
    new Map([...pack[table]].map(([id, entry]) => [id, { ...entry, ...change(entry) }]));
  pack.links = keep('links', ({ ends }) => ends.every((end) => pack.maps.has(end.split('/')[0])));
  pack.abilities = keep('abilities', (ability) => pack.classes.has(ability.class));
  pack.recipes = keep('recipes', ({ makes, needs }) => [makes, ...Object.keys(needs)].every(known));
  pack.npcs = mapped('npcs', ({ vendor }) => vendor && { vendor: { ...vendor, sells: vendor.sells.filter(known) } });
  pack.monsters = mapped('monsters', ({ drops }) => ({ drops: drops.filter(({ item }) => known(item)) }));
  pack.starterKit = Object.fromEntries(Object.entries(PACK.starterKit).filter(([item]) => known(item)));
  return pack;
}

describe('a populated realm', () => {
  it('gains a named bot with its pack, once, and keeps it online before the nameless', () => {
    const play = new Scenario({ bots: 20 });
    const wilma = { ...PACK.namedBots[0], name: 'Wilma', class: 'priest', level: 30 };
    const online = () => play.engine.residents().filter((resident) => resident.online);
    play.reload({ ...PACK, namedBots: [...PACK.namedBots, wilma] });
    for (let start = 0; start < 2; start++) {
      play.restart();
      play.wait(1);
      expect(online()).toHaveLength(21);
      expect(online().at(-1)).toMatchObject({ name: 'Wilma', class: 'priest', level: 30, bot: true });
    }
    play.send({ type: 'population', bots: 10 });
    play.wait(1);
    expect(online()).toHaveLength(10);
    expect(online().at(-1).name).toBe('Wilma');
    expect(play.engine.violations()).toEqual([]);
  });

  it('makes no named bot whose turn has not come', () => {
    const play = new Scenario({ bots: 3 });
    play.restart();
    expect(play.engine.residents()).toHaveLength(3);
  });

  it('opens without maps, items, a class and a profession, runs on, and opens with them again', () => {
    const play = new Scenario({ bots: 150 });
    const delvers = play.company('Del', FIVE);
    const ann = play.human('Ann', { level: 25, at: 'hartwood' });
    play.party(ann, ...delvers.slice(1));
    play.as(ann, { type: 'queue', wish: 'blackseam-mine' });
    play.until(() => play.zoneOf(ann)?.startsWith('blackseam-mine'));
    play.wait(20);
    const roster = () => play.engine.residents().map(({ id, name, online }) => [id, name, online]);
    const zen = () => charactersIn(play.engine.snapshot()).reduce((sum, character) => sum + character.zen, 0);
    const rangers = () => play.engine.residents().filter((resident) => resident.class === 'ranger').length;
    const before = { roster: roster(), zen: zen(), rangers: rangers() };
    const lost = {
      maps: ['blackseam-mine', 'hartwood', 'cinder-reach', 'ember-foundry', 'rimeholm', 'hollowfrost-caverns'],
      items: ['bread', 'healing-potion', 'sovereign-helm', 'hide-7'],
      classes: ['ranger'],
      professions: ['woodwright'],
    };
    const pack = without(lost);
    play.reload(pack);
    expect(play.engine.adjustments).toEqual(
      expect.arrayContaining([
        'The map "blackseam-mine" is gone. Characters who wake in their capital: 5.',
        expect.stringMatching(/^The item "bread" is gone\. Pieces set aside until it is back: \d+\.$/),
        expect.stringContaining('The class "ranger" is gone'),
        expect.stringContaining('The profession "woodwright" is gone'),
      ]),
    );
    expect({ roster: roster(), zen: zen(), rangers: rangers() }).toEqual({ ...before, rangers: 0 });
    expect(play.engine.violations()).toEqual([]);
    play.reload(pack);
    expect(play.engine.adjustments).toEqual([]);
    for (const next of [pack, PACK]) {
      play.reload(next);
      play.send({ type: 'restarted' });
      for (const { id } of play.engine.residents())
        for (const look of ['inspect', 'view', 'why']) play.engine[look](id);
      play.wait(150);
      expect(play.engine.violations()).toEqual([]);
    }
    expect(rangers()).toBe(before.rangers);
    expect([...play.events('BOT_FAULT'), ...play.events('BOT_STUCK')]).toEqual([]);
  }, 60_000);
});

describe('an item that is gone', () => {
  it('comes back to bags, banks and those who had it on its way', () => {
    const play = new Scenario();
    const ann = play.human('Ann');
    const helm = play.body(ann).gear.head;
    play.give(ann, 'bread', 10);
    play.as(ann, { type: 'guild-found', name: 'Bakers' });
    play.wait(0.3);
    const deposit = (count) => ({ type: 'guild-deposit', zen: 0, items: [{ item: 'bread', count }] });
    play.as(ann, deposit(3));
    play.engine.submit({ type: 'command', who: ann, command: deposit(2) });
    play.step();
    play.reload(without({ items: ['bread', helm] }));
    expect(play.engine.adjustments).toContain('The item "bread" is gone. Pieces set aside until it is back: 10.');
    play.wait(1);
    expect([play.body(ann).bag, play.body(ann).gear.head, play.engine.violations()]).toEqual([[], undefined, []]);
    play.reload(PACK);
    play.wait(31);
    expect([countIn(play.body(ann).bag, 'bread'), countIn(play.body(ann).bag, helm)]).toEqual([7, 1]);
    expect(play.engine.snapshot().realm.guilds[0].bank.items).toEqual([{ item: 'bread', count: 3 }]);
    expect([play.engine.violations(), play.unanswered()]).toEqual([[], []]);
  });

  it('is taken off corpses and out of trades', () => {
    const spawns = [camp('young-wolf', 1, 50, 32)];
    const play = new Scenario({ content: groundWith({ spawns }) });
    const [ann, bo] = [play.human('Ann'), play.human('Bo')];
    play.give(ann, 'bread');
    play.as(ann, { type: 'barter', target: bo });
    play.as(bo, { type: 'barter', target: ann });
    expect(play.as(ann, { type: 'barter-offer', zen: 0, items: [{ item: 'bread', count: 1 }] })).toBe('ok');
    play.monsters()[0].spoils.push({ owner: bo, zen: 0, items: ['bread'] });
    play.reload(groundWith({ spawns }, without({ items: ['bread'] })));
    expect(play.engine.adjustments).toEqual([
      'The item "bread" is gone. Pieces set aside until it is back: 2.',
      'Trades called off: 1.',
    ]);
    expect([play.body(bo).barter, play.monsters()[0].spoils]).toEqual([null, []]);
  });
});

describe('a save', () => {
  it.each([
    ['dead', (play, bot) => play.stage(bot, { type: 'kill' }), ({ body }) => body.life === 'dead'],
    ['on a ferry', () => {}, ({ body }) => body.ride?.vehicle === 'ferry'],
    ['between maps', () => {}, ({ mail }) => mail.some(({ type }) => type === 'arrive')],
  ])('while a bot is %s has the same roster after loading', (_, prepare, isSo) => {
    const play = new Scenario();
    const bot = play.bot('Cy', { level: 55, at: 'free-city' });
    play.send({ type: 'intent', who: bot, intent: 'adventure', place: 'rimeholm', seconds: 3600 });
    prepare(play, bot);
    play.until(() => isSo({ body: play.body(bot), mail: play.engine.snapshot().mail }), 300);
    const [roster, hash] = [play.engine.residents(), play.engine.hash()];
    play.reload();
    expect([play.engine.residents(), play.engine.hash(), play.engine.adjustments]).toEqual([roster, hash, []]);
    play.send({ type: 'restarted' });
    play.until(() => play.zoneOf(bot) === 'rimeholm' && play.body(bot).life === 'alive' && !play.body(bot).ride, 400);
    expect(play.engine.violations()).toEqual([]);
  });
});
