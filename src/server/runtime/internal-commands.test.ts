import { expect, it, onTestFinished } from 'vitest';
import { folderWith } from '../../content/pack/test-support.ts';
import { MuClient, openMuRealm } from '../../mu/test-support.ts';
import { S2C } from '../../mu/wire/packets.ts';
import { RealmClient } from '../../remote/realm-client.ts';
import { PASSWORD, TestClient } from '../../web/test-support.ts';
import { createRealm } from '../headless/headless-realm.ts';
import { startRealm } from '../start-realm.ts';

async function expectRefusedAsUnknown(send) {
  const { ok, error, message } = await send({ type: 'nonesuch', share: 0.5 });
  expect({ ok, error }).toEqual({ ok: false, error: 'bad-message' });
  expect(message).not.toContain('bruise');
  expect(await send({ type: 'bruise', share: 0.5 })).toMatchObject({ ok, error, message });
  expect(await send({ type: 'stop' })).toMatchObject({ ok: true });
}

it('refuses an internal command from a socket and from a RealmClient', async () => {
  const realm = await startRealm({ data: folderWith({}), bots: 0, port: 0 });
  onTestFinished(() => realm.stop());
  const ann = await TestClient.join(realm.url, 'Ann');
  await expectRefusedAsUnknown((command) => ann.ask({ type: 'command', command }));

  const bo = await RealmClient.connect(realm.url);
  onTestFinished(() => bo.close());
  await bo.register('bo', PASSWORD);
  await bo.create({ name: 'Bo', faction: 'dawn', class: 'knight' });
  await expectRefusedAsUnknown((command) => bo.send(command));
});

it("refuses an internal command from the library's send", async () => {
  const realm = await createRealm({ bots: 0 });
  onTestFinished(() => realm.close());
  await realm.console('spawn human Ann');
  await expectRefusedAsUnknown((command) => realm.send('Ann', command));
});

it("refuses an internal command in a MU client's chat box", async () => {
  const ann = await MuClient.join(await openMuRealm(), 'Ann');
  const answerTo = async (name) => {
    ann.say(`/${name} 0.5`);
    const { message } = await ann.next(S2C.ServerMessage, (notice) => notice.message.includes(name));
    return message.replace(name, 'NAME');
  };
  expect(await answerTo('bruise')).toBe(await answerTo('nonesuch'));
});

it("refuses an internal command in the console's `as` line", async () => {
  const realm = await createRealm({ bots: 0 });
  onTestFinished(() => realm.close());
  await realm.console('spawn human Ann');
  const { error, message } = await realm.console('as Ann /nonesuch 0.5');
  const refusal = { ok: false, error, message: message.replace('nonesuch', 'bruise') };
  expect(await realm.console('as Ann /bruise 0.5')).toMatchObject(refusal);
});
