import { expect, it } from 'vitest';
import { MuClient, openMuRealm, PASSWORD } from '../../mu/test-support.ts';
import { C2S, S2C } from '../../mu/wire/packets.ts';
import { TestClient } from '../../web/test-support.ts';

const NAME = 'Jörg';
const DECOMPOSED = NAME.normalize('NFD');

it('finds a character and an account at the console', async () => {
  const realm = await openMuRealm();
  const jorg = await MuClient.join(realm, NAME);
  expect(await realm.run(`inspect ${DECOMPOSED}`)).toMatchObject({ name: NAME });
  expect(await realm.run(`mute account=${DECOMPOSED}`)).toMatchObject({ account: 'jörg' });
  await realm.run(`unmute ${NAME}`, `account password ${DECOMPOSED} another-secret`);
  await jorg.closed;
});

it("finds a character in the observatory's routes and on a browser's socket", async () => {
  const realm = await openMuRealm();
  await realm.run(`account create op ${PASSWORD} gm`, `spawn human ${NAME}`);
  const login = await fetch(`${realm.url}/observatory/api/login`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ account: 'op', password: PASSWORD }),
  });
  const headers = { authorization: `Bearer ${(await login.json()).token}` };
  // Events are recorded only while someone is watching.
  await fetch(`${realm.url}/observatory/api/pulse`, { headers });
  await realm.run(`as ${NAME} /say Hello`);
  for (const report of ['character?who', 'characters?text', 'events?text']) {
    const url = `${realm.url}/observatory/api/${report}=${encodeURIComponent(DECOMPOSED)}`;
    await expect.poll(async () => (await fetch(url, { headers })).text(), { message: report }).toContain(NAME);
  }

  const ann = await TestClient.join(realm.url, 'Ann');
  await ann.ask({ type: 'who', text: DECOMPOSED });
  expect((await ann.find('people')).people).toMatchObject([{ name: NAME }]);
  // Only bots have cards, but a name that was not found would be an `unknown-character`.
  expect(await ann.ask({ type: 'card', name: DECOMPOSED })).toMatchObject({ error: 'not-a-bot' });
});

it('logs in, chooses a character and whispers in a MU client', async () => {
  const realm = await openMuRealm();
  await realm.run(`account create ${NAME} ${PASSWORD}`, `spawn human ${NAME} account=${NAME}`);
  const jorg = await MuClient.logIn(realm, DECOMPOSED);
  await jorg.ask(C2S.SelectCharacter, { name: DECOMPOSED }, S2C.MessengerInitialization);
  const ann = await MuClient.join(realm, 'Ann');
  ann.send(C2S.WhisperMessage, { receiverName: DECOMPOSED, message: 'Hello' });
  await expect.poll(() => jorg.received.some((packet) => packet.includes('Hello')), { timeout: 10_000 }).toBe(true);
});
