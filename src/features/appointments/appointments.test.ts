import { describe, expect, it } from 'vitest';
import { FIVE, PACK } from '../../game/test-support.ts';
import { Tally } from '../../server/headless/tally.ts';
import { impress } from '../ties/realm/ties.ts';
import { clearUndertow, feebleUndertow, SocietyScenario } from '../ties/test-support.ts';

const RESTING = PACK.catalog.filter(({ id }) => id === 'breather');
const wishAt = (hour) => ({
  ...PACK.catalog.find(({ id }) => id === 'dungeon-run'),
  hours: [hour, hour],
  weight: 1e9,
  places: ['undertow'],
});
const plan = (hour, map = 'undertow') => ({ type: 'outing-plan', map, hour, meeting: null });
const ask = (name) => ({ type: 'outing-ask', name, outing: null });
const answer = (accept, outing = null) => ({ type: 'outing-answer', accept, reason: null, outing });

/** At 19:45, with days of rest. */
function realm(settings = {}) {
  const play = new SocietyScenario({ catalog: RESTING, settings, content: feebleUndertow() });
  const bot = (name, characterClass, casting) =>
    play.friend(name, { class: characterClass, level: 14, intent: null, at: 'dawn-capital', ...casting });
  const wishing = (hour, make) => {
    play.send({ type: 'catalog', entries: [...RESTING, wishAt(hour)] });
    const made = make();
    play.send({ type: 'catalog', entries: RESTING });
    return made;
  };
  const four = () => FIVE.slice(1).map((characterClass, n) => bot(`Pal${n}`, characterClass));
  return { play, bot, wishing, four };
}
const membersOf = (play) => play.realm.state.appointments.map(({ members }) => members.length);

describe('a wish', () => {
  it('is proposed to friends, who come, and leaves their stored days as they were', () => {
    const { play, bot, wishing, four } = realm();
    const host = wishing(21, () => bot('Bo', 'knight'));
    const pals = four();
    for (const pal of pals) play.befriend(host, pal);
    const stored = structuredClone(play.engine.dayPlan(pals[0]));
    play.until(() => membersOf(play)[0] === 5, 120);
    expect(play.events('OUTING_ASKED').map(({ actor }) => actor)).toEqual(Array(4).fill('Bo'));
    play.restart();
    play.skipTo(20, 1);
    expect(play.engine.why(pals[0])).toMatchObject({
      intent: 'groupformation',
      reason: 'it has agreed to The Undertow at 21:00 with Bo, who set out with it',
    });
    expect(play.engine.card(host, 'Pal0').because).toEqual({ name: 'Bo', deed: 'cohort', isFriend: true });
    play.skipTo(20, 58);
    play.until(() => play.groupOf(host).length === 5);
    play.until(() => play.events('INSTANCE_ENTERED').length === 5, 900);
    play.skipTo(22);
    expect(
      play
        .events('OUTING_ENDED')
        .map(({ wished, entered }) => [wished, entered])
        .sort(),
    ).toEqual([...Array(4).fill([false, true]), [true, true]]);
    expect([play.engine.dayPlan(pals[0]), membersOf(play), play.engine.violations()]).toEqual([stored, [], []]);
  });

  it('with ties off is asked of no friend', () => {
    const { play, bot, wishing, four } = realm({ bots: { ties: false } });
    const host = wishing(21, () => bot('Bo', 'knight'));
    for (const pal of four()) play.befriend(host, pal);
    play.wait(120);
    expect([play.events('OUTING_ASKED'), membersOf(play)]).toEqual([[], [1]]);
  });

  it("is moved to a stranger's hour when that is announced, and is its own again if that is called off", () => {
    const { play, bot, wishing } = realm();
    const ann = play.human('Ann', { level: 14 });
    play.skipTo(12);
    const bo = wishing(19, () => bot('Bo', 'priest'));
    const outings = () =>
      play.engine.card(ann, 'Bo').day.flatMap(({ hour, intent }) => (intent === 'instance' ? hour : []));
    play.as(ann, plan(15));
    play.wait(30);
    expect(outings()).toEqual([19]);
    play.as(ann, { type: 'outing-open', to: 'faction', outing: null });
    play.wait(1);
    expect(outings()).toEqual([15]);
    play.as(ann, { type: 'outing-cancel', outing: null });
    play.wait(1);
    expect([outings(), play.events('WISH_DROPPED'), play.realm.diary.of(bo)]).toEqual([[19], [], []]);
  });

  it('that finds no company is counted all the same', () => {
    const { play, bot, wishing } = realm();
    wishing(21, () => bot('Bo', 'knight'));
    for (const hour of [20, 21, 22]) play.skipTo(hour);
    const tally = new Tally();
    for (const event of play.log) tally.count(event);
    expect(tally.result().groups.instances).toMatchObject({ wanted: 1, entered: 0 });
  });

  it('is asked first of a person whom the bot likes, and the seat is kept until they answer', () => {
    const { play, bot, wishing, four } = realm();
    const ann = play.human('Ann', { level: 14, class: 'priest' });
    const host = wishing(21, () => bot('Bo', 'knight'));
    for (const friend of [...four(), ann]) play.befriend(host, friend, friend === ann ? 0.3 : 0.9);
    play.wait(100);
    expect(play.engine.view(ann).appointments).toMatchObject([
      { status: 'asked', asked: ['Ann'], members: { length: 4 } },
    ]);
    expect(play.whispersTo('Ann')).toEqual(['answer.along.later']);
    play.as(ann, answer(false));
    play.until(() => membersOf(play)[0] === 5);
  });
});

describe("a person's outing", () => {
  function agreed() {
    const { play, four } = realm();
    const [ann, pals] = [play.human('Ann', { level: 14 }), four()];
    play.as(ann, plan(22));
    for (const pal of pals) play.as(ann, ask(String(pal)));
    play.until(() => membersOf(play)[0] === 5);
    const causes = () =>
      play
        .tiesOf(pals[0])
        .find(({ name }) => name === 'Ann')
        .causes.map(({ deed }) => deed);
    return { play, ann, pals, causes };
  }

  it('brings its bots into the party ten minutes before the hour, and they remember a promise kept', () => {
    const { play, ann, causes } = agreed();
    play.skipTo(21, 48);
    play.wait(100);
    expect([play.groupOf(ann), play.whispersTo('Ann')]).toEqual([['Ann'], Array(4).fill('answer.yes.outing')]);
    play.wait(120);
    expect([play.groupOf(ann).length, play.engine.view(ann).self.party.destination]).toEqual([5, 'undertow']);
    expect(causes()).toContain('kept-promise');
  });

  it('that the person misses is held against them, unless they back out in time', () => {
    for (const backsOut of [false, true]) {
      const { play, ann, pals } = agreed();
      if (backsOut) play.as(ann, answer(false));
      play.send({ type: 'logout', who: ann });
      for (const minute of [0, 15]) play.skipTo(22, minute);
      play.wait(31);
      const tie = play.tiesOf(pals[0]).find(({ name }) => name === 'Ann');
      expect([play.events('OUTING_MISSED').length, tie?.causes[0].deed]).toEqual(
        backsOut ? [0, undefined] : [1, 'broke-promise'],
      );
    }
  });

  it('is turned down with the reason', () => {
    const { play, bot } = realm();
    const ann = play.human('Ann', { level: 14 });
    const [old, ordered, foe] = [
      bot('Old', 'mage', { level: 40 }),
      bot('Ordered', 'mage', { intent: 'rest' }),
      bot('Foe', 'mage'),
    ];
    play.befriend(foe, ann, -0.9);
    play.as(ann, plan(22));
    for (const who of [old, ordered, foe]) play.as(ann, ask(String(who)));
    play.wait(6);
    expect(play.whispersTo('Ann')).toEqual([
      'answer.no.outing.unfit',
      'answer.no.outing.busy',
      'answer.no.grudge.other',
    ]);
  });

  it('is refused where the rules say so', () => {
    const { play } = realm();
    const [ann, bo] = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Fay'].map((name) => play.human(name, { level: 14 }));
    play.human('Foe', { faction: 'dusk' });
    const tried = [
      [ann, ask('Bo'), 'no-outing'],
      [ann, plan(22, 'larkmead'), 'not-an-outing'],
      [ann, plan(22, 'nowhere'), 'unknown-place'],
      [ann, plan(22, 'starwell'), 'outing-too-hard'],
      [ann, { ...plan(22), meeting: 'dusk-capital' }, 'not-a-capital'],
      [ann, plan(22), 'ok'],
      [ann, plan(23), 'outing-clash'],
      [ann, plan(0), 'ok'],
      [ann, ask('Foe'), 'other-faction'],
      [ann, ask('Ann'), 'yourself'],
      [bo, answer(true, 1), 'no-outing'],
      [ann, { type: 'outing-open', to: 'guild', outing: null }, 'no-guild'],
      [ann, { type: 'outing-open', to: 'faction', outing: 2 }, 'ok'],
      [ann, { type: 'outing-open', to: 'faction', outing: 1 }, 'just-announced'],
      ...['Bo', 'Cy', 'Di', 'Ed'].map((name) => [ann, ask(name), 'ok']),
      [ann, ask('Bo'), 'already-asked'],
      [ann, ask('Fay'), 'outing-full'],
      [bo, answer(true), 'ok'],
      [bo, { type: 'outing-cancel', outing: 1 }, 'not-host'],
    ];
    expect(tried.map(([who, command]) => play.as(who, command))).toEqual(tried.map(([, , outcome]) => outcome));
    for (const type of ['logout', 'delete']) play.send({ type, who: ann });
    expect([play.engine.view(bo).appointments, play.engine.violations()]).toMatchObject([[{ status: 'host' }], []]);
  });
});

it('five who keep clearing together get a name, which a grudge ends', () => {
  const { play, four } = realm({ bots: { party: { adjustment: { rest: 0 } } } });
  const ids = [play.human('Ann', { level: 14 }), ...four()];
  play.party(...ids);
  for (let run = 0; run < 4; run++) {
    expect(play.entries('company-named')).toEqual([]);
    clearUndertow(play, ids);
  }
  const [named] = play.entries('company-named');
  expect(named.who).toHaveLength(5);
  impress(play.realm, ids[1], ids[0], { deed: 'deserted' }, -2);
  play.wait(0.1);
  expect(play.entries('company-broken')).toMatchObject([
    { values: { company: named.values.company }, causes: [named.id, play.entries('desertion')[0].id] },
  ]);
});

it('the guilds of a realm of 1,000 get raids of every size together', () => {
  const play = new SocietyScenario({ bots: 1000, clock: Date.UTC(2027, 0, 4, 13) });
  const fullest = (map) =>
    Math.max(
      0,
      ...play.realm.state.appointments.filter((each) => each.map === map).map(({ members }) => members.length),
    );
  play.until(
    () => fullest('starwell') === 10 && fullest('necropolis-of-kings') >= 23 && fullest('wyrmfire-deep') >= 37,
    240,
  );
  const hosts = play.events('OUTING_PLANNED').filter(({ map }) => PACK.maps.get(map).kind === 'raid');
  expect(hosts.filter(({ actor }) => !play.engine.find(actor).badge)).toEqual([]);
});
