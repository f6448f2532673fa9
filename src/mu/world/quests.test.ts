import { expect, it } from 'vitest';
import { entryOf } from '../../content/content.ts';
import type { QuestSite } from '../../content/schema/quests.ts';
import { PACK } from '../../game/test-support.ts';
import { MuClient, openMuRealm } from '../test-support.ts';
import { C2S } from '../wire/packets.ts';

const QUEST = entryOf(PACK.quests, 'nine-carts-out');
const placeAt = ({ map, x, y }: QuestSite): string => `place Ann ${map} ${x} ${y}`;

it('tells a quest in notices, with the commands that take it to its end', async () => {
  const realm = await openMuRealm({ settings: { language: 'de' } });
  const ann = await MuClient.join(realm, 'Ann', 'level=30', placeAt(QUEST.giverAt));
  await realm.run(`quest unlock Ann ${QUEST.id}`);
  const heard = (): string => {
    // It is told nothing while it loads a map.
    ann.send(C2S.ClientReadyAfterMapChange);
    // A long text comes in several notices.
    return ann.notices().join('');
  };
  const hears = (text: string): Promise<void> => expect.poll(heard, { timeout: 10_000, interval: 200 }).toContain(text);

  ann.say('/talk');
  await hears(`${QUEST.offer.de}Tippe /quest accept ${QUEST.id}`);
  ann.say(`/quest accept ${QUEST.id}`);
  await hears(`Lerchenauer Mühle ${QUEST.sites[0].x}, ${QUEST.sites[0].y}`);
  await hears(`Tippe /quest act ${QUEST.id}`);
  for (const [part, site] of QUEST.sites.entries()) {
    await realm.run(placeAt(site), `as Ann /quest act ${QUEST.id}`);
    await hears(`${QUEST.goal.places[part].finds.de}${QUEST.title.de} ${part + 1}/2`);
  }
  await realm.run(placeAt(QUEST.receiverAt), 'as Ann /talk');
  await hears(`Tippe /quest complete ${QUEST.id} 2: `);
  await realm.run(`as Ann /quest complete ${QUEST.id} 2`);
  await hears(QUEST.thanks.de);
});
