import { expect, it } from 'vitest';
import { MuClient, openMuRealm } from '../test-support.ts';
import { C2S } from '../wire/packets.ts';

it('is asked along in a notice that says how to accept', async () => {
  const realm = await openMuRealm({ from: '2027-01-04T18:00Z' });
  const ann = await MuClient.join(realm, 'Ann', 'level=85');
  await realm.run('spawn human Bo level=85');
  const heard = (): string => {
    ann.send(C2S.ClientReadyAfterMapChange);
    return ann.notices().join('');
  };
  const hears = (text: string): Promise<void> => expect.poll(heard, { timeout: 10_000, interval: 200 }).toContain(text);

  await realm.run('as Bo /outing plan The Undertow 21', 'as Bo /outing ask Ann');
  await hears('Bo asks along');
  await hears('(/outing accept 1)');
  ann.say('/outing accept 1');
  await hears('Ann is coming');
});
