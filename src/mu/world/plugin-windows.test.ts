import { expect, it } from 'vitest';
import { MuClient, openMuRealm } from '../test-support.ts';

async function linesShownFor(blocks, lastLine) {
  const contest = {
    name: 'contest',
    views: { board: { title: { en: 'Contest', de: 'Wettangeln' }, show: () => blocks } },
    commands: { board: { summary: 'Opens the board.', check: (zone, actor) => () => zone.open(actor, 'board') } },
  };
  const ann = await MuClient.join(await openMuRealm({ plugins: [contest], settings: { language: 'de' } }), 'Ann');
  ann.say('/board');
  await expect.poll(() => ann.notices(), { timeout: 10_000 }).toContain(lastLine);
  return ann.notices().slice(ann.notices().indexOf('[Wettangeln]') + 1, ann.notices().indexOf(lastLine));
}

it("shows a plug-in's window as text, with the commands of its buttons", async () => {
  const buttons = [
    { label: 'Leave', command: '/leave', disabled: true },
    { label: 'Join', command: '/join' },
  ];
  const blocks = [
    { heading: { en: 'Today', de: 'Heute' } },
    { text: 'Cast away.' },
    { progress: { label: 'Fish', value: 2, of: 5 } },
    { table: { columns: ['Name', 'Fish'], rows: [['Ann', 2]] } },
    { buttons },
  ];
  const lines = await linesShownFor(blocks, 'Join: /join');
  expect(lines).toEqual(['Heute', 'Cast away.', 'Fish: 2/5', 'Name | Fish', 'Ann | 2']);
});

it('cuts a long window short', async () => {
  const rows = Array.from({ length: 100 }, (_, place) => [place]);
  expect(await linesShownFor([{ table: { columns: ['Place'], rows } }], '...')).toHaveLength(11);
});
