import { expect, it } from 'vitest';
import { MuClient, openMuRealm } from '../test-support.ts';
import { C2S } from '../wire/packets.ts';

it('trades and takes mail by typed commands, and is told in notices', async () => {
  const realm = await openMuRealm();
  const ann = await MuClient.join(realm, 'Ann', 'at=dawn-capital/market', 'give Ann ore-1 5');
  await realm.run('spawn human Bo zen=900 at=dawn-capital/market');
  const heard = (): string => {
    ann.send(C2S.ClientReadyAfterMapChange);
    return ann.notices().join('');
  };
  const hears = (text: string): Promise<void> => expect.poll(heard, { timeout: 10_000, interval: 200 }).toContain(text);

  ann.say('/market sell copper ore 5 20');
  await hears('Order 1: 5');
  ann.say('/market list');
  await hears('on offer: 5 at 20');
  await realm.run('as Bo /market buy ore-1 2 20', 'as Bo /mail write Ann Good ore');
  await hears('Sold: 2');
  await hears('You have mail.');
  ann.say('/mail take');
  await hears('Bo: Good ore');
});
