// Every answer about a bot or the world is held against the state.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { postsOn } from '../../content/content.ts';
import { TALK_LINE_KEYS } from '../../content/talk-line-keys.ts';
import { PACK } from '../../game/test-support.ts';
import { distance, nearest } from '../../kernel/geometry.ts';
import { hourOf } from '../../kernel/time.ts';
import { travelGraphOf } from '../../nav/travel-graph.ts';
import { STANDINGS } from '../../protocol/people.ts';
import { stockOf } from '../../rules/prices.ts';
import { opinionOf } from '../../sim/bots/acquaintances.ts';
import { pilotIn } from '../../sim/engine/views/inspection.ts';
import { TalkScenario } from './test-support.ts';

const called = (table, name) => [...table.values()].find((entry) => entry.name === name);
const names = (table, suits = () => true) => [...table.values()].filter(suits).map(({ name }) => name);
const mapOf = ({ place }) => called(PACK.maps, place);
const isBy = (values, points) => points.some((point) => nearest(point, mapOf(values).spots).name === values.spot);
const spawnsOf = (values) =>
  mapOf(values).spawns.filter(({ monster }) => PACK.monsters.get(monster).name === values.monster);
const postsOf = (values) => postsOn(PACK, mapOf(values)).filter(({ npc }) => PACK.npcs.get(npc).name === values.npc);
const spotOf = (values) => mapOf(values).spots.find(({ name }) => name === values.spot);
const sells = (npc, item) =>
  [...PACK.classes.keys()].some((each) => stockOf(PACK, npc, { level: item.level, class: each }).includes(item));
const isSold = (item) => [...PACK.npcs.values()].some((npc) => sells(npc, item));
const neighbours = (map) =>
  travelGraphOf(PACK)
    .departures(map)
    .map(({ to }) => to.map.name);
const suitsLevel = ([lowest, highest], level) => lowest <= level && level <= highest;
const isOn = (values, { body }) => values.place === PACK.maps.get(body.map).name;

/** By the end of a key. Each gets the line's values, and the state as it was said. */
const TRUTHS = {
  name: (v, { body }) =>
    v.name === body.name && +v.level === body.level && v.class === PACK.classes.get(body.class).name,
  origin: (v, { body }) => mapOf(v).id === PACK.factions.get(body.faction).capital && spotOf(v),
  'wellbeing.well': (_, { body }) => body.health === body.maxHealth,
  'wellbeing.hurt': (v, { body }) => Math.abs(v.count - (100 * body.health) / body.maxHealth) < 1,
  'wellbeing.dead': (_, { body }) => body.life !== 'alive',
  ...Object.fromEntries(
    ['sociability', 'aggression', 'curiosity', 'diligence'].map((trait, _, all) => [
      `likes.${trait}`,
      (_v, { pilot }) => all.every((other) => pilot.personality[trait] >= pilot.personality[other]),
    ]),
  ),
  'activity.fighting': (_, { body }) => body.stance !== 'peace',
  'activity.travelling': (v, { pilot, body }) => pilot.orders.place.startsWith(mapOf(v).id) && body.map !== mapOf(v).id,
  'activity.leading': (v, { pilot }) => pilot.talk.favour.name === v.name,
  plan: (v, { blocks, hour }) =>
    Number.parseInt(v.hour, 10) > hour &&
    blocks[Number.parseInt(v.hour, 10)].intent === v.doing &&
    blocks[Number.parseInt(v.hour, 10)].place.startsWith(mapOf(v).id),
  'plan.none': (_, { blocks, hour }) => blocks.slice(hour).every(({ intent }) => intent === blocks[hour].intent),
  'why.plan': (v, { pilot }) => pilot.orders.intent === v.doing,
  'why.leader': (v, { party }) => party.leader === v.name,
  'why.asked': (_, { pilot }) => pilot.orders.source === 'manual',
  'why.danger': (_, { body }) => body.attackers.length > 0,
  'why.deed': (v, { pilot }) => pilot.memory.some(({ name, deed }) => name === v.name && deed === v.deed),
  gear: (v, { body }) =>
    Object.values(body.gear).includes(called(PACK.items, v.item).id) && +v.count === Object.keys(body.gear).length,
  'gear.none': (_, { body }) => Object.keys(body.gear).length === 0,
  'where.vendor': (v) => isBy(v, postsOf(v)) && sells(called(PACK.npcs, v.npc), called(PACK.items, v.item)),
  'where.node': (v) =>
    isBy(
      v,
      mapOf(v).nodes.filter(({ resource }) => PACK.resources.get(resource).item === called(PACK.items, v.item).id),
    ),
  'where.drop': (v) =>
    isBy(v, spawnsOf(v)) &&
    called(PACK.monsters, v.monster).drops.some(({ item }) => item === called(PACK.items, v.item).id),
  'where.catch': (v) =>
    spotOf(v).kind === 'fishing' && PACK.fishing.some(({ item }) => item === called(PACK.items, v.item).id),
  'where.craft': (v) =>
    spotOf(v).kind === 'workshop' &&
    [...PACK.recipes.values()].some(
      ({ makes, profession }) =>
        makes === called(PACK.items, v.item).id && PACK.professions.get(profession).name === v.profession,
    ),
  'where.loot': (v) => called(PACK.items, v.item).level === +v.level && !isSold(called(PACK.items, v.item)),
  'where.npc': (v) => isBy(v, postsOf(v)),
  'where.monster': (v) => isBy(v, spawnsOf(v)),
  'where.spot': spotOf,
  'where.near': (v, { asker }) => Math.abs(2 * distance(asker, spotOf(v)) - v.count) <= 5 && mapOf(v).id === asker.map,
  'where.here': (v, { asker }) => mapOf(v).id === asker.map,
  'where.next': (v, { asker }) => neighbours(asker.map).includes(v.place),
  'where.beyond': (v, { asker }) => neighbours(asker.map).includes(v.via),
  'where.no-way': (v) => neighbours(mapOf(v).id).length === 0,
  'where.self': (v, state) => isOn(v, state) && isBy(v, [state.body]),
  'where.you': (v, { asker }) => isOn(v, { body: asker }) && isBy(v, [asker]),
  'where.person': (v, state) => isOn(v, state) && isBy(v, [state.asker]),
  'where.unseen': (_, { body, asker }) => body.map !== asker.map || distance(body, asker) > 24,
  'advice.hunt': (v) => spotOf(v).levels[0] <= v.level && spotOf(v).levels[1] > v.level - 12 && spawnsOf(v).length > 0,
  'advice.dungeon': (v) => mapOf(v).kind === 'dungeon' && suitsLevel(mapOf(v).levels, +v.level),
  'price.sold': (v) =>
    isSold(called(PACK.items, v.item)) &&
    +v.price === called(PACK.items, v.item).price &&
    +v.pays === Math.floor(v.price / 4),
  // A belief cannot be false, but it is never below what vendors pay.
  ...Object.fromEntries(
    ['market', 'guess'].map((kind) => [
      `price.${kind}`,
      (v) => !isSold(called(PACK.items, v.item)) && +v.low < +v.high && +v.high > called(PACK.items, v.item).price / 4,
    ]),
  ),
  'price.unsold': (v) =>
    !isSold(called(PACK.items, v.item)) && +v.pays === Math.floor(called(PACK.items, v.item).price / 4),
  ...Object.fromEntries(
    ['held', 'free'].map((kind) => [
      `siege.${kind}`,
      (v, { siege, clock }) =>
        Math.abs(siege.battleAt - clock - v.count * 60_000) < 65_000 &&
        new Date(siege.battleAt).toISOString().includes(v.hour) &&
        (siege.owner ?? '') === v.guild,
    ]),
  ),
  news: (v, { pilot }) => pilot.memory.some(({ name, deed }) => name === v.name && deed === v.deed),
  'news.death': (v, { pilot, tick }) => Math.abs((tick - pilot.deaths.at(-1)) / 600 - v.count) <= 2,
  'news.none': (_, { pilot }) => pilot.memory.every(({ name, deed }) => name === 'Ann' || STANDINGS.includes(deed)),
  'opinion.liked': (_, { opinion }) => opinion > 0,
  'opinion.disliked': (_, { opinion }) => opinion < 0,
  'opinion.stranger': (_, { opinion }) => Math.abs(opinion) < 0.1,
  'you.liked': (_, { opinion }) => opinion > 0,
  'you.disliked': (_, { opinion }) => opinion < 0,
  'you.stranger': (_, { opinion }) => Math.abs(opinion) < 0.1,
  'opinion.hard': (v, { body }) => body.level < mapOf(v).levels[0],
  'opinion.fitting': (v, { body }) => suitsLevel(mapOf(v).levels ?? [1, 85], body.level),
  'opinion.outgrown': (v, { body }) => body.level > mapOf(v).levels[1],
  'opinion.hostile': (v, { body }) => PACK.factions.has(mapOf(v).territory) && mapOf(v).territory !== body.faction,
};
/** These claim nothing that the state could belie, or have tests of their own. */
const UNCHECKED =
  /^(joke|topics|bot|nothing-said|why\.(level|nearest)|where\.unknown|advice\.none|siege\.(days|now|none)|opinion\.none)$/;

const about = (question, things) => fc.constantFrom(...things).map((thing) => `${question} ${thing}`);
const QUESTIONS = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.constantFrom(
      ...'who are you|where are you from|how are you|what are your hobbies|what are you doing|what are your plans|why are you here|what are you wearing|any news|what do you think of me|where am I|where are you|where is Ann|when is the siege|where should i hunt|which dungeon fits my level|where is the inn|where can i repair'.split(
        '|',
      ),
    ),
  },
  about(
    'where can i find',
    names(PACK.items, ({ kind }) => kind !== 'gear'),
  ),
  about('where can i find', names(PACK.items)),
  about(
    'how much is',
    names(PACK.items, ({ kind, quality }) => kind !== 'gear' || quality === 'common'),
  ),
  about('where is', [...names(PACK.maps), ...names(PACK.npcs)]),
  about('where is', names(PACK.monsters)),
  about('what do you think of', names(PACK.maps)),
);

it('has a truth for every line that tells something', () => {
  const told = Object.keys(TALK_LINE_KEYS).flatMap((key) => /^answer\.tell\.(.*)/.exec(key)?.[1] ?? []);
  expect(told.filter((key) => !TRUTHS[key] && !UNCHECKED.test(key))).toEqual([]);
});

it('answers every question truly, whatever the bot is in the middle of', () => {
  const play = new TalkScenario({ bots: 30, clock: Date.parse('2027-01-04T17:50Z') });
  const ann = play.human('Ann', { at: 'dawn-capital/square', level: 33 });
  play.wait(60);
  const bots = play.engine.residents().filter(({ bot, faction }) => bot && faction === 'dawn');
  const checked = new Set();
  const holds = (bot, question) => {
    const before = play.log.length;
    const answer = () =>
      play.log
        .slice(before)
        .find(({ type, actor, channel }) => type === 'CHAT' && actor === bot.name && channel === 'whisper');
    play.as(ann, { type: 'chat', channel: 'whisper', to: bot.name, say: question });
    // A bot speaks before the bodies of its tick move, so the state is that of the tick before.
    let state = null;
    play.until(() => {
      if (answer()) return true;
      const { engine } = play;
      const pilot = pilotIn(engine.world, bot.id);
      if (pilot?.talk?.unanswered[0]?.answerAt <= engine.tick + 1)
        state = structuredClone({ pilot, body: play.body(bot.id), asker: play.body(ann) });
      return false;
    }, 5);
    // It was between two maps until it answered.
    fc.pre(state !== null);
    const { key, values } = answer().line;
    const { tick, clock, world, settings } = play.engine;
    const { planner } = world.coordinator;
    Object.assign(state, {
      tick,
      clock,
      hour: hourOf(clock),
      blocks: planner.days.arranged(planner.get(bot.id)),
      siege: play.engine.view(ann).siege,
      party: play.engine.inspect(bot.id).party,
      opinion: opinionOf(state.pilot.memory, ann, tick, settings.bots.encounters),
    });
    const told = key.replace('answer.tell.', '');
    const truth =
      TRUTHS[told] ??
      ((v) =>
        UNCHECKED.test(told) ||
        (key.startsWith('story.') && play.events('CHRONICLED').some(({ entry }) => entry.id === Number(v.entry))) ||
        (isOn(v, state) &&
          [`answer.${state.pilot.orders.intent}`, state.body.life !== 'alive' && 'answer.dead'].includes(key)));
    expect(truth(values, state), `${question}: ${answer().text} (${key})`).toBeTruthy();
    if (values.item && told !== 'gear') expect(question).toContain(values.item);
    checked.add(told);
  };
  fc.assert(fc.property(fc.constantFrom(...bots), QUESTIONS, holds), { seed: 1, numRuns: 300, endOnFailure: true });
  expect(checked.size).toBeGreaterThan(25);
});
