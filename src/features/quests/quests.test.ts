import { describe, expect, it } from 'vitest';
import { entryOf } from '../../content/content.ts';
import type { Quest, QuestSite } from '../../content/schema/quests.ts';
import { type Casting, PACK, Scenario } from '../../game/test-support.ts';
import { parseTypedCommand } from '../../game/typed-commands.ts';
import { distance } from '../../kernel/geometry.ts';
import { hasRoomFor } from '../../rules/bag.ts';
import { isUpgrade } from '../../rules/gear.ts';
import { SERVICE_RANGE } from '../../rules/ranges.ts';
import type { Monster } from '../../sim/zone/state.ts';
import { type EncounterView, MOST_QUESTS } from './protocol.ts';
import { payFor, rewardsFor, SITE_RANGE } from './rules.ts';

const questOf = (id: string): Quest => entryOf(PACK.quests, id);
const SLAY = questOf('dew-left-lying');
const COLLECT = questOf('boars-in-veils');
const TALK = questOf('two-hundred-and-six-larks');
const DEFEND = questOf('the-last-warm-sock');
const EXPLORE = questOf('what-the-hat-said');
const ESCORT = questOf('just-one-lie-in');
const ELITE = questOf('jack-is-sent-to-bed');
const USE = questOf('morning-all-at-once');
const DELIVER = questOf('the-lark-left-over');
const DUNGEON = questOf('the-bottom-of-the-post');

class Story extends Scenario {
  /** So far above Larkmead's monsters that they leave it alone. */
  hero(name: string, casting: Casting = {}): number {
    return this.human(name, { at: 'larkmead', level: 40, ...casting });
  }

  /** `east` is in tiles. */
  go(who: number, site: QuestSite, east = 0): void {
    this.place(who, { x: site.x + east, y: site.y }, site.map);
    this.wait(0.3);
  }

  type(who: number, text: string): string {
    return this.as(who, parseTypedCommand(text)({ content: this.engine.content, view: this.engine.view(who) }));
  }

  accept(who: number, { id }: Quest): string {
    return this.as(who, { type: 'quest-accept', quest: id });
  }

  act(who: number, { id }: Quest): string {
    return this.as(who, { type: 'quest-act', quest: id });
  }

  abandon(who: number, { id }: Quest): string {
    return this.as(who, { type: 'quest-abandon', quest: id });
  }

  complete(who: number, { id }: Quest, reward: string | null = null): string {
    return this.as(who, { type: 'quest-complete', quest: id, reward });
  }

  /** Skips the story up to this quest, and stands at its giver. */
  reach(who: number, quest: Quest): void {
    this.send({ type: 'quest-unlock', who, quest: quest.id });
    this.go(who, quest.giverAt);
  }

  take(quest: Quest, ...heroes: number[]): void {
    for (const who of heroes) {
      this.reach(who, quest);
      expect(this.accept(who, quest)).toBe('ok');
    }
  }

  handIn(who: number, quest: Quest): string {
    this.go(who, quest.receiverAt);
    return this.complete(who, quest);
  }

  done(who: number, { id }: Quest): number[] | undefined {
    return this.body(who).quests.find((held) => held.id === id)?.done;
  }

  encounter(who: number): EncounterView | null {
    return this.engine.view(who).self.encounter;
  }

  stages(name: string): string[] {
    return this.events('QUEST_ENCOUNTER', name).map(({ stage }) => stage);
  }

  living(kind: string): Monster[] {
    return this.monsters('larkmead').filter(({ monster, life }) => monster === kind && life === 'alive');
  }

  kill(who: number, { id, x, y }: Monster): void {
    this.place(who, { x, y });
    this.as(who, { type: 'attack', target: id });
    this.until(() => !this.monsters(this.body(who).map).some((each) => each.id === id && each.life === 'alive'), 300);
  }

  /** Fights what comes, and walks with an escort, until the encounter ends or `until` holds. */
  seeThrough(who: number, until = (_: EncounterView): boolean => false): void {
    for (let second = 0; second < 600; second++) {
      const encounter = this.encounter(who);
      if (!encounter || until(encounter)) return;
      const [target] = encounter.monsters;
      const { x, y } = encounter;
      this.as(who, target === undefined ? { type: 'walk', x, y } : { type: 'attack', target });
      this.wait(1);
    }
    throw new Error('The encounter does not end.');
  }

  /** Takes the quest, and begins its encounter. */
  begin(quest: Quest, owner: number, ...others: number[]): void {
    this.take(quest, owner, ...others);
    for (const who of [owner, ...others]) this.go(who, quest.sites[0]);
    expect(this.act(owner, quest)).toBe('ok');
  }
}

function alone(casting: Casting = {}, settings = {}): { play: Story; ann: number } {
  const play = new Story({ settings });
  return { play, ann: play.hero('Ann', casting) };
}

function inParty(): { play: Story; ann: number; bo: number } {
  const { play, ann } = alone();
  const bo = play.hero('Bo');
  play.party(ann, bo);
  return { play, ann, bo };
}

const isFight = ({ monsters }: EncounterView): boolean => monsters.length > 0;

describe('a person finishes a quest', () => {
  it('to slay, which counts only its monster and pays once', () => {
    const { play, ann } = alone({}, { pace: 2 });
    play.kill(ann, play.living('dew-slime')[0]);
    play.take(SLAY, ann);
    play.kill(ann, play.living('field-boar')[0]);
    for (const slime of play.living('dew-slime').slice(0, 5)) play.kill(ann, slime);
    expect(play.handIn(ann, SLAY)).toBe('quest-unfinished');
    for (const slime of play.living('dew-slime').slice(0, 2)) play.kill(ann, slime);
    expect(play.events('QUEST_PROGRESS').map(({ done }) => done)).toEqual([1, 2, 3, 4, 5, 6]);

    const { zen, experience } = play.body(ann);
    const pay = { zen: payFor(SLAY).zen, experience: 2 * payFor(SLAY).experience };
    expect([play.handIn(ann, SLAY), play.complete(ann, SLAY)]).toEqual(['ok', 'quest-not-held']);
    expect(play.events('QUEST_COMPLETED')).toMatchObject([{ actor: 'Ann', quest: SLAY.id, item: null, ...pay }]);
    expect(play.body(ann)).toMatchObject({ zen: zen + pay.zen, experience: experience + pay.experience });
    expect([play.accept(ann, SLAY), play.accept(ann, COLLECT)]).toEqual(['quest-not-offered', 'ok']);
    expect(play.engine.violations()).toEqual([]);
  });

  it('to collect, where not every kill yields', () => {
    const rare = { ...COLLECT, goal: { ...COLLECT.goal, chance: 0.3 } };
    const play = new Story({ content: { ...PACK, quests: new Map(PACK.quests).set(rare.id, rare) } });
    const ann = play.hero('Ann');
    play.take(COLLECT, ann);
    while (play.done(ann, COLLECT).length < 4) play.kill(ann, play.living('field-boar')[0]);
    expect(play.events('KILL').length).toBeGreaterThan(4);
    expect(play.handIn(ann, COLLECT)).toBe('ok');
  });

  it('to deliver, on another map', () => {
    const { play, ann } = alone();
    play.take(DELIVER, ann);
    expect(play.complete(ann, DELIVER)).toBe('no-npc');
    play.place(ann, DELIVER.receiverAt, 'larkmead');
    expect(play.complete(ann, DELIVER)).toBe('no-npc');
    expect(play.handIn(ann, DELIVER)).toBe('ok');
  });

  it('to talk, to each NPC once and in any order', () => {
    const { play, ann } = alone();
    play.take(TALK, ann);
    play.go(ann, TALK.sites[1]);
    expect([play.type(ann, '/talk'), play.type(ann, '/talk Miller Dimity')]).toEqual(['ok', 'ok']);
    expect(play.done(ann, TALK)).toEqual([1]);
    play.go(ann, TALK.sites[0]);
    play.type(ann, '/talk Vogt Oakes');
    play.go(ann, TALK.receiverAt);
    play.type(ann, '/talk');
    expect(play.events('NPC_TALKED').map(({ takes }) => takes)).toEqual([[], [], [], [TALK.id]]);
    expect(play.type(ann, `/quest complete ${TALK.title.en}`)).toBe('ok');
    play.type(ann, '/talk');
    expect(play.events('NPC_TALKED').at(-1)).toMatchObject({ npc: 'miller-dimity', offers: [DEFEND.id], takes: [] });
  });

  it('to explore, from five tiles away and alive', () => {
    const { play, ann } = alone();
    const [hedge, harvest] = EXPLORE.sites;
    play.take(EXPLORE, ann);
    for (const [tiles, done] of [
      [SITE_RANGE + 1, []],
      [SITE_RANGE, [0]],
    ]) {
      play.go(ann, hedge, tiles);
      play.wait(2);
      expect([Math.round(distance(play.body(ann), hedge)), play.done(ann, EXPLORE)]).toEqual([tiles, done]);
    }
    play.stage(ann, { type: 'kill' });
    play.go(ann, harvest);
    play.wait(2);
    expect(play.done(ann, EXPLORE)).toEqual([0]);
    play.stage(ann, { type: 'revive' });
    play.wait(2);
    expect(play.handIn(ann, EXPLORE)).toBe('ok');
  });

  it('to use a thing, which takes time and is broken off by a step', () => {
    const { play, ann } = alone();
    const [grange, sower] = USE.sites;
    play.take(USE, ann);
    expect(play.act(ann, USE)).toBe('nothing-to-do-here');
    play.go(ann, grange);
    play.act(ann, USE);
    expect(play.body(ann).task).toMatchObject({ kind: 'quest', subject: USE.id });
    play.as(ann, { type: 'walk', x: grange.x + 1, y: grange.y });
    play.wait(3);
    expect(play.done(ann, USE)).toEqual([]);
    for (const site of [grange, sower]) {
      play.go(ann, site);
      expect(play.type(ann, `/quest act ${USE.id}`)).toBe('ok');
      play.wait(3);
      expect(play.act(ann, USE)).toBe('nothing-to-do-here');
    }
    expect(play.handIn(ann, USE)).toBe('ok');
  });

  it('to escort, through two ambushes', () => {
    const { play, ann } = alone();
    play.begin(ESCORT, ann);
    const { self, entities } = play.engine.view(ann);
    expect(entities.filter(({ npc }) => npc === 'reeve-oakes')).toHaveLength(2);
    expect(self.escorted).toEqual([self.encounter.escort]);
    expect(play.act(ann, ESCORT)).toBe('quest-under-way');
    play.seeThrough(ann);
    expect(play.stages('Ann')).toEqual(['begun', 'wave', 'wave']);
    expect(play.events('KILL')).toHaveLength(4);
    expect(distance(play.body(ann), ESCORT.sites[1])).toBeLessThan(SITE_RANGE);
    expect(play.handIn(ann, ESCORT)).toBe('ok');
  });

  it('to defend, against each wave', () => {
    const { play, ann } = alone();
    play.begin(DEFEND, ann);
    play.seeThrough(ann, ({ wave }) => wave === 2);
    expect(play.encounter(ann)).toMatchObject({ wave: 2, waves: 2, escort: null });
    expect(play.done(ann, DEFEND)).toEqual([]);
    play.seeThrough(ann);
    expect(play.handIn(ann, DEFEND)).toBe('ok');
  });

  it('to kill an elite, which is there only when called', () => {
    const { play, ann } = alone();
    expect(play.living('lullaby-jack')).toEqual([]);
    play.begin(ELITE, ann);
    play.seeThrough(ann, isFight);
    expect(play.living('lullaby-jack')).toMatchObject([{ level: ELITE.level }]);
    play.seeThrough(ann);
    expect(play.events('QUEST_PROGRESS')).toMatchObject([{ done: 1, needed: 1 }]);
    expect(play.handIn(ann, ELITE)).toBe('ok');
  });

  it('to clear a dungeon, with its last boss', () => {
    const { play, ann } = alone();
    const mine = entryOf(PACK.maps, 'blackseam-mine');
    play.take(DUNGEON, ann);
    expect(play.act(ann, DUNGEON)).toBe('nothing-to-do-here');
    play.place(ann, mine.entry, mine.id);
    play.wait(1);
    for (const boss of play.monsters(mine.id).filter(({ monster }) => PACK.monsters.get(monster).rank === 'boss')) {
      expect(play.done(ann, DUNGEON)).toEqual([]);
      // The fight itself is for five, and is not what is tested here.
      Object.assign(play.body(ann), { health: 1e7, maxHealth: 1e7 });
      boss.health = 1;
      play.kill(ann, boss);
    }
    expect(play.handIn(ann, DUNGEON)).toBe('ok');
  });
});

describe('a quest', () => {
  it('is offered from three levels below its own, to its faction, after those before it', () => {
    const play = new Story();
    const answers = [{ level: DEFEND.level - 4 }, { level: DEFEND.level - 3 }, { faction: 'dusk' }].map(
      (casting, n) => {
        const who = play.hero(`Hero${n}`, casting);
        play.reach(who, DEFEND);
        return play.accept(who, DEFEND);
      },
    );
    expect(answers).toEqual(['quest-not-offered', 'ok', 'quest-not-offered']);
    const ann = play.hero('Ann');
    play.go(ann, DEFEND.giverAt);
    expect(play.accept(ann, DEFEND)).toBe('quest-not-offered');
  });

  it('is accepted within reach of its giver, alive, and once', () => {
    const { play, ann } = alone();
    play.go(ann, SLAY.giverAt);
    const reeve = play.engine.view(ann).entities.find(({ npc }) => npc === SLAY.giver);
    const talkAndAccept = (): string[] => [play.as(ann, { type: 'talk', npc: reeve.id }), play.accept(ann, SLAY)];
    const standAt = (tiles: number): void => {
      play.place(ann, { x: reeve.x, y: reeve.y + tiles });
      expect(distance(play.body(ann), reeve)).toBe(tiles);
    };
    standAt(SERVICE_RANGE + 1);
    expect(talkAndAccept()).toEqual(['no-npc', 'no-npc']);
    standAt(SERVICE_RANGE);
    play.stage(ann, { type: 'kill' });
    expect(talkAndAccept()).toEqual(['dead', 'dead']);
    play.stage(ann, { type: 'revive' });
    expect([...talkAndAccept(), play.accept(ann, SLAY)]).toEqual(['ok', 'ok', 'quest-held']);
    expect(play.as(ann, { type: 'talk', npc: ann })).toBe('no-target');
  });

  it('is refused when it is unknown or not held', () => {
    const { play, ann } = alone();
    for (const verb of ['accept', 'abandon', 'complete', 'act'])
      expect(play.type(ann, `/quest ${verb} The Missing Page`)).toBe('unknown-quest');
    for (const verb of ['abandon', 'complete', 'act'])
      expect(play.type(ann, `/quest ${verb} ${SLAY.title.de}`)).toBe('quest-not-held');
  });

  it('needs room in the log, and begins again after it was abandoned', () => {
    const copies = Array.from({ length: MOST_QUESTS + 1 }, (_, n) => ({ ...SLAY, id: `copy-${n}` }));
    const play = new Story({ content: { ...PACK, quests: new Map(copies.map((copy) => [copy.id, copy])) } });
    const ann = play.hero('Ann');
    play.go(ann, SLAY.giverAt);
    expect(copies.map((copy) => play.accept(ann, copy))).toEqual([...Array(MOST_QUESTS).fill('ok'), 'too-many-quests']);
    play.kill(ann, play.living('dew-slime')[0]);
    play.abandon(ann, copies[0]);
    play.take(copies[0], ann);
    expect([play.done(ann, copies[0]), play.done(ann, copies[1])]).toEqual([[], [0]]);
  });

  it('gives no experience at the highest level, and says so', () => {
    const { play, ann } = alone({ level: 85 });
    play.take(DELIVER, ann);
    play.handIn(ann, DELIVER);
    expect(play.events('QUEST_COMPLETED')).toMatchObject([{ experience: 0, zen: payFor(DELIVER).zen }]);
  });

  it('is dropped when the pack no longer has it, with its encounter', () => {
    const { play, ann } = alone();
    play.begin(DEFEND, ann);
    play.reload({ ...PACK, quests: new Map([...PACK.quests].filter(([id]) => id !== DEFEND.id)) });
    play.wait(1);
    expect(play.engine.view(ann).self).toMatchObject({ quests: [], encounter: null });
  });
});

describe('a reward', () => {
  const GIFT = { ...DELIVER, gear: 'rare' };
  const pieces = rewardsFor(PACK, GIFT, 'knight');

  function atReceiver(): { play: Story; ann: number } {
    const play = new Story({ content: { ...PACK, quests: new Map(PACK.quests).set(GIFT.id, GIFT) } });
    const ann = play.hero('Ann', { level: GIFT.level });
    play.take(GIFT, ann);
    play.go(ann, GIFT.receiverAt);
    return { play, ann };
  }

  it('is the one that was chosen of three', () => {
    const { play, ann } = atReceiver();
    expect(new Set(pieces.map(({ id }) => id)).size).toBe(3);
    expect(play.complete(ann, GIFT, 'bread')).toBe('no-such-reward');
    expect(play.type(ann, `/quest complete ${GIFT.id} 4`)).toBe('no-such-reward');
    expect(play.type(ann, `/quest complete ${GIFT.title.en} 3`)).toBe('ok');
    expect(play.body(ann).bag).toEqual([{ item: pieces[2].id, count: 1 }]);
    expect(play.engine.violations()).toEqual([]);
  });

  it('is the first upgrade when none is chosen', () => {
    const { play, ann } = atReceiver();
    play.give(ann, pieces[0].id);
    play.as(ann, { type: 'equip', item: pieces[0].id });
    const upgrade = pieces.find((piece) => isUpgrade(PACK, play.body(ann), piece));
    play.complete(ann, GIFT);
    expect(upgrade).not.toBe(pieces[0]);
    expect(play.events('QUEST_COMPLETED')).toMatchObject([{ item: upgrade.id }]);
  });

  it('waits, with the pay, while the bags are full', () => {
    const { play, ann } = atReceiver();
    const clutter = [...PACK.items.values()].filter(({ kind }) => kind !== 'gear');
    for (const { id } of clutter) if (hasRoomFor(play.body(ann).bag, [pieces[1].id])) play.give(ann, id);
    expect(play.complete(ann, GIFT, pieces[1].id)).toBe('bags-full');
    expect(play.body(ann)).toMatchObject({ zen: 0, quests: [{ id: GIFT.id }] });
    play.as(ann, { type: 'discard', item: clutter[0].id, count: 1 });
    expect(play.complete(ann, GIFT, pieces[1].id)).toBe('ok');
  });
});

describe('a party', () => {
  it('shares kills among those who are near and on the quest, who see each other as fellows', () => {
    const { play, ann, bo } = inParty();
    const [far, stranger] = [play.hero('Cy'), play.hero('Di')];
    play.party(ann, far);
    play.take(SLAY, ann, bo, far, stranger);
    const [slime] = play.living('dew-slime');
    play.go(far, USE.sites[0]);
    for (const who of [bo, stranger]) play.place(who, slime);
    play.kill(ann, slime);
    expect([ann, bo, far, stranger].map((who) => play.done(who, SLAY).length)).toEqual([1, 1, 0, 0]);
    expect(play.engine.view(ann).self.fellowQuesters.toSorted()).toEqual([bo, stranger]);
  });

  it('shares a talk and a use within sight', () => {
    const { play, ann, bo } = inParty();
    play.take(TALK, ann, bo);
    play.go(ann, TALK.sites[0]);
    play.type(ann, '/talk Reeve Oakes');
    expect(play.done(bo, TALK)).toEqual([0]);
    play.take(USE, ann, bo);
    for (const [site, boAt] of [USE.sites, [USE.sites[1], USE.sites[1]]]) {
      play.go(ann, site);
      play.go(bo, boAt, 8);
      play.act(ann, USE);
      play.wait(3);
    }
    expect([play.done(ann, USE), play.done(bo, USE)]).toEqual([[0, 1], [1]]);
  });

  it('holds a place for its fallen member, and both have done it', () => {
    const { play, ann, bo } = inParty();
    play.begin(DEFEND, ann, bo);
    expect(play.act(bo, DEFEND)).toBe('quest-under-way');
    play.stage(ann, { type: 'kill' });
    play.as(ann, { type: 'release' });
    play.go(ann, USE.sites[0]);
    play.seeThrough(bo);
    expect([play.done(ann, DEFEND), play.done(bo, DEFEND)]).toEqual([[0], [0]]);
  });

  it('does not keep a helper from doing the same quest next', () => {
    const { play, ann, bo } = inParty();
    play.go(bo, DEFEND.sites[0]);
    play.begin(DEFEND, ann);
    play.seeThrough(ann);
    play.wait(10);
    play.take(DEFEND, bo);
    play.go(bo, DEFEND.sites[0]);
    expect(play.act(bo, DEFEND)).toBe('ok');
  });

  it('can be in two encounters that are far apart', () => {
    const { play, ann, bo } = inParty();
    play.begin(DEFEND, ann);
    play.begin(ELITE, bo);
    expect([play.encounter(ann).quest, play.encounter(bo).quest]).toEqual([DEFEND.id, ELITE.id]);
  });
});

describe('an encounter', () => {
  it('waits for an escort who has gone, fails after half a minute, and can be tried again', () => {
    const { play, ann } = alone();
    play.begin(ESCORT, ann);
    play.wait(15);
    const { x, y } = play.encounter(ann);
    play.wait(60);
    expect(play.encounter(ann)).toMatchObject({ x, y, wave: 0 });
    play.go(ann, USE.sites[0]);
    play.wait(28);
    expect(play.stages('Ann')).toEqual(['begun']);
    play.wait(3);
    expect(play.stages('Ann')).toEqual(['begun', 'failed']);
    expect(play.handIn(ann, ESCORT)).toBe('quest-unfinished');
    play.go(ann, ESCORT.sites[0]);
    expect(play.act(ann, ESCORT)).toBe('ok');
    play.seeThrough(ann);
    expect(play.handIn(ann, ESCORT)).toBe('ok');
  });

  it('fails when its only guard falls in an ambush', () => {
    const { play, ann } = alone();
    play.begin(ESCORT, ann);
    play.seeThrough(ann, isFight);
    play.stage(ann, { type: 'kill' });
    play.wait(2);
    expect(play.stages('Ann').at(-1)).toBe('failed');
    expect(play.engine.view(ann).self).toMatchObject({ encounter: null, escorted: [], quests: [{ done: [] }] });
  });

  it('cannot be escorted from the air, above its ambushes', () => {
    const { play, ann } = alone({ level: 60 });
    for (const item of ['flying-licence', 'sky-drake']) play.give(ann, item);
    play.begin(ESCORT, ann);
    expect(play.as(ann, { type: 'mount' })).toBe('ok');
    play.until(() => play.body(ann).flying);
    play.seeThrough(ann);
    expect(play.stages('Ann')).toEqual(['begun', 'failed']);
  });

  it('takes its elite away when the quest is abandoned', () => {
    const { play, ann } = alone();
    play.begin(ELITE, ann);
    play.seeThrough(ann, isFight);
    play.abandon(ann, ELITE);
    play.wait(1);
    expect(play.living('lullaby-jack')).toEqual([]);
    expect(play.engine.violations()).toEqual([]);
  });

  it('is not won twice in ten minutes', () => {
    const { play, ann } = alone();
    play.begin(ELITE, ann);
    play.seeThrough(ann);
    const wonAt = play.events('QUEST_PROGRESS')[0].t;
    play.abandon(ann, ELITE);
    play.take(ELITE, ann);
    play.go(ann, ELITE.sites[0]);
    play.waitUntilSecond(wonAt + 598);
    expect(play.act(ann, ELITE)).toBe('quest-too-soon');
    play.wait(3);
    expect(play.act(ann, ELITE)).toBe('ok');
  });

  it('ends the same when the realm is saved and loaded in the middle of it', () => {
    const [straight, reloaded] = [false, true].map((reloads) => {
      const { play, ann } = alone();
      play.begin(ESCORT, ann);
      for (const moment of [isFight, (escort: EncounterView): boolean => !isFight(escort), isFight]) {
        play.seeThrough(ann, moment);
        if (reloads) play.reload();
      }
      play.seeThrough(ann);
      expect(play.handIn(ann, ESCORT)).toBe('ok');
      return { log: play.log, ann: play.body(ann) };
    });
    expect(reloaded).toEqual(straight);
  });
});

it('a bot whose log is full gives up a quest that it has outgrown', () => {
  const play = new Story();
  const bo = play.bot('Bo', { level: 85, at: 'starfall-coast', intent: 'adventure' });
  const old = [...PACK.quests.values()].filter(({ level, giverAt }) => level < 30 && giverAt.map !== 'starfall-coast');
  play.body(bo).quests = old.slice(0, MOST_QUESTS).map(({ id }) => ({ id, done: [] }));
  play.until(() => play.events('QUEST_ACCEPTED').length > 0, 300);
  expect(play.events('QUEST_ABANDONED')[0]).toMatchObject({ actor: 'Bo', quest: old[0].id });
});
