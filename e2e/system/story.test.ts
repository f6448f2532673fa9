import { expect, test } from 'vitest';
import { entryOf } from '../../src/content/content.ts';
import type { Quest } from '../../src/content/schema/quests.ts';
import { PACK } from '../../src/game/test-support.ts';
import { PHONE } from './newcomer-support.ts';
import { type Casting, openStoryRealm, type StoryRealm } from './story-support.ts';

const SMALL_DESKTOP = { viewport: { width: 800, height: 600 } };

interface Story {
  zone: string;
  /** The elite's quest, the last quest that ends in the zone, and the one that leads on. */
  elite: string;
  finale: string;
  last: string;
}

const questOf = (id: string): Quest => entryOf(PACK.quests, id);

async function followStory(realm: StoryRealm, casting: Casting, { zone, elite, finale, last }: Story): Promise<void> {
  const player = await realm.newcomer(casting);
  const { page, language } = player;
  const inspect = (): Promise<Record<string, unknown>> => realm.run(`inspect ${player.name}`);
  expect(await inspect()).toMatchObject({ level: 1, quests: [], completedQuests: [] });

  await player.complete(questOf(finale));
  await player.playUntil(page.locator('.quest-tracker').getByText(questOf(last).title[language]));
  await player.pursue(questOf(elite));
  await player.complete(questOf(elite));
  await player.complete(questOf(last));

  const story = [...PACK.quests.values()].filter(({ giverAt }) => giverAt.map === zone).map(({ id }) => id);
  expect(story.length).toBeGreaterThanOrEqual(8);
  expect(await inspect()).toMatchObject({
    map: questOf(last).receiverAt.map,
    completedQuests: expect.arrayContaining(story),
  });
  // The next zone's story is on offer, or has just been accepted.
  const sequel = [...PACK.quests.values()].find(({ giver }) => giver === questOf(last).receiver);
  await page.locator('.vendor, .quest-tracker').getByText(sequel.title[language]).first().waitFor();
  await page.close();
}

test('new players follow their first story to its end, on a desktop and on a German phone', async (context) => {
  const realm = await openStoryRealm(context);
  await Promise.all([
    followStory(
      realm,
      { name: 'Ann', faction: 'dawn', calling: 'mage', language: 'en', device: SMALL_DESKTOP },
      { zone: 'larkmead', elite: 'jack-is-sent-to-bed', finale: 'morning-all-at-once', last: 'the-lark-left-over' },
    ),
    followStory(
      realm,
      { name: 'Jörg', faction: 'dusk', calling: 'ranger', language: 'de', device: PHONE },
      {
        zone: 'russet-vale',
        elite: 'lord-scratchbacks-itch',
        finale: 'aunt-maudlin-turns-to-crime',
        last: 'nan-wins-her-bet',
      },
    ),
  ]);
  expect(realm.errors).toEqual([]);
});
