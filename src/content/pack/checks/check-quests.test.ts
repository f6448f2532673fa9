import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { muster } from '../../../../e2e/cli-support.ts';
import { loadPack } from '../load-pack.ts';
import { complaintsOf, folderWith } from '../test-support.ts';
import { TINY_PACK } from '../tiny-test-support.ts';
import { levelsWithoutQuests } from './check-quests.ts';

const field = (id: string, territory: string, more: string): string => `id: ${id}
name: ${id}
kind: wild
territory: ${territory}
theme: meadow
size: [96, 96]
woods: 0
entry: [20, 20]
graveyards: [[22, 20]]
stops: [{ id: gate, kind: portal, at: [14, 14] }]
${more}`;

const WORLD = {
  ...TINY_PACK,
  'pack.yaml': TINY_PACK['pack.yaml'].replace('yard', 'moor'),
  'factions.yaml': ['north', 'south']
    .map((id) => `- { id: ${id}, name: ${id}, description: Far., colour: "#ffffff", capital: moor }\n`)
    .join(''),
  'monsters.yaml': `- { id: wolf, name: Wolf, creature: wolf, colour: "#555555" }
- { id: straw, name: Straw, creature: wolf, colour: "#555555", behaviour: dummy }
`,
  'npcs.yaml': ['twin', 'ghost'].map((id) => `- { id: ${id}, name: ${id}, figure: guard, greeting: Hm. }\n`).join(''),
  'links.yaml': '- { id: road, kind: portal, ends: [moor/gate, fell/gate] }\n',
  'maps/yard.yaml': field(
    'moor',
    'contested',
    `npcs: [{ npc: twin, at: [30, 30] }, { npc: twin, at: [34, 30] }]
spots:
  - { id: stone, name: Stone, kind: sight, at: [30, 20] }
  - { id: den, name: Den, kind: hunting, at: [70, 70], radius: 5, levels: [1, 2], monsters: { wolf: 4 } }
`,
  ),
  'maps/fell.yaml': field('fell', 'north', 'spots: [{ id: peak, name: Peak, kind: sight, at: [40, 40] }]\n'),
};

const npc = (id: string, at: string): object => ({ id, name: id, figure: 'guard', greeting: 'Hello.', at });
const HUNT = { kind: 'slay', monster: 'wolf', count: 3, at: 'moor/den' };
const visit = (at: string): object => ({ kind: 'explore', places: [{ at, finds: 'Nothing.' }] });

function quest(id: string, changes: object = {}): object {
  return { id, title: id, level: 1, giver: 'ada', offer: 'Please.', thanks: 'Thanks.', goal: HUNT, ...changes };
}

function packWith(quests: object[], npcs: object[] = []): string {
  const file = { npcs: [npc('ada', 'moor/stone'), ...npcs], quests };
  return folderWith({ ...WORLD, 'quests.yaml': stringify(file, { aliasDuplicateObjects: false }) });
}

function complaintsAbout(quests: object[], npcs: object[] = []): string[] {
  const dir = packWith(quests, npcs);
  return complaintsOf(dir, () => loadPack(dir));
}

describe("a pack's quests", () => {
  it('are given their places, and one text serves both languages', () => {
    expect(loadPack(packWith([quest('hunt')])).quests.get('hunt')).toMatchObject({
      title: { en: 'hunt', de: 'hunt' },
      receiver: 'ada',
      giverAt: { map: 'moor', spot: 'stone' },
      sites: [{ map: 'moor', spot: 'den', x: 70, y: 70 }],
    });
  });

  it.each([
    [{ giver: 'adda' }, 'giver: there is no NPC "adda"; did you mean "ada"?'],
    [{ receiver: 'ghost' }, 'receiver: the NPC "ghost" stands nowhere'],
    [{ giver: 'twin' }, 'giver: the NPC "twin" stands in several places'],
    [{ faction: 'west' }, 'faction: there is no faction "west"'],
    [{ goal: { ...HUNT, monster: 'wolff' } }, 'goal.monster: there is no monster "wolff"; did you mean "wolf"?'],
    [{ goal: { ...HUNT, at: 'moor/stone' } }, 'goal.at: no "wolf" lives at "moor/stone"'],
    [{ goal: { ...HUNT, kind: 'collect', thing: 'Fang', chance: 0 } }, 'goal.chance'],
    [{ goal: visit('moor/stones') }, 'there is no place "moor/stones" outside dungeons and raids; did you mean'],
    [{ goal: visit('fell/peak') }, 'faction: must be "north", as the quest leads into its land, "fell"'],
    [{ goal: { kind: 'deliver', thing: 'Cake' } }, 'a delivery needs a receiver other than the giver'],
    [{ goal: { kind: 'talk', with: [{ npc: 'ghost', says: 'Boo.' }] } }, 'the NPC "ghost" stands nowhere'],
    [{ goal: { kind: 'escort', npc: 'ada', to: 'fell/peak', monster: 'wolf' } }, 'goal.to: must be on "moor"'],
    [{ goal: { kind: 'dungeon', map: 'moor' } }, 'goal.map: there is no dungeon or raid "moor"'],
    [{ goal: { kind: 'talk', with: Array(2).fill({ npc: 'ada', says: 'Yes.' }) } }, '"ada" is in the list already'],
    [{ goal: { kind: 'elite', at: 'moor/den', monster: 'straw' } }, 'goal.monster: is a dummy'],
    [{ after: ['lost'] }, 'after: there is no quest "lost"'],
    [{ after: ['faulty'] }, 'after: "faulty" can never be completed before this quest'],
  ])('cannot have %j', (changes, complaint) => {
    const complaints = complaintsAbout([quest('faulty', changes)]);
    expect(complaints).toEqual([expect.stringContaining(complaint)]);
    expect(complaints[0]).toMatch(/^quests\.yaml:\d+: faulty/);
  });

  it('cannot wait for each other, or for one of another faction', () => {
    const circle = [quest('hen', { after: ['egg'] }), quest('egg', { after: ['hen'] })];
    const split = [quest('ours', { faction: 'north' }), quest('theirs', { faction: 'south', after: ['ours'] })];
    expect(complaintsAbout([...circle, ...split])).toEqual([
      expect.stringContaining('hen.after: "egg" can never be completed'),
      expect.stringContaining('egg.after: "hen" can never be completed'),
      expect.stringContaining('theirs.after: "ours" is for another faction'),
    ]);
  });

  it("cannot wait for one that only another faction's story leads to", () => {
    const story = [
      quest('ours', { faction: 'north' }),
      quest('open', { after: ['ours'] }),
      quest('theirs', { faction: 'south', after: ['open'] }),
    ];
    expect(complaintsAbout(story)).toEqual([expect.stringContaining('theirs.after: "open" is for another faction')]);
  });

  it('follow their inherited NPC to a map that places it', () => {
    const dir = folderWith({
      'pack.yaml': `name: Mine\nextends: ${JSON.stringify(packWith([quest('hunt')]))}\n`,
      'maps/yard.yaml': WORLD['maps/yard.yaml'].replace('npc: twin', 'npc: ada'),
    });
    const { quests, posts } = loadPack(dir);
    expect([quests.get('hunt')?.giverAt, posts.size]).toMatchObject([{ x: 30, y: 30 }, 0]);
  });

  it('cannot have an NPC at a place that does not exist', () => {
    expect(complaintsAbout([], [npc('eve', 'moor/moon')])).toEqual([
      expect.stringContaining('eve.at: there is no place "moor/moon"'),
    ]);
  });

  it('cannot have a fight deep in a safe zone', () => {
    const fight = { faction: 'dawn', goal: { kind: 'defend', at: 'dawn-capital/hall', monster: 'young-wolf' } };
    const dir = folderWith({
      'pack.yaml': 'name: Mine\nextends: default\n',
      'quests.yaml': stringify({ quests: [quest('riot', { giver: 'reeve-oakes', ...fight })] }),
    });
    expect(complaintsOf(dir, () => loadPack(dir))).toEqual([
      expect.stringContaining('goal.at: is deep in a safe zone'),
    ]);
  });
});

describe('levels without a quest', () => {
  const STORY = [quest('one'), quest('five', { level: 5 }), quest('ten', { level: 10, faction: 'north' })];

  it('are found from four in a row, for each faction', () => {
    const { quests } = loadPack(packWith(STORY));
    expect(levelsWithoutQuests(quests, 'north')).toEqual([
      [6, 9],
      [11, 85],
    ]);
    expect(levelsWithoutQuests(quests, 'south')).toEqual([[6, 85]]);
  });

  it('are not in the default pack', () => {
    const { quests, factions } = loadPack();
    expect([...factions.keys()].map((faction) => levelsWithoutQuests(quests, faction))).toEqual([[], []]);
  });

  it('are named by `muster check`, which fails only for a quest that cannot be finished', async () => {
    const [gaps, fault] = await Promise.all([
      muster('check', packWith(STORY)),
      muster('check', packWith([quest('faulty', { giver: 'ghost' })])),
    ]);
    expect(gaps).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('"north" has no quest for levels 6 to 9.'),
    });
    expect(fault.status).toBeGreaterThan(0);
    expect(fault.stderr).toContain('the NPC "ghost" stands nowhere');
  });
});
