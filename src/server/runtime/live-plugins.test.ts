import { expect, it } from 'vitest';
import { MuClient, openMuRealm, PASSWORD } from '../../mu/test-support.ts';
import { S2C } from '../../mu/wire/packets.ts';

const fair = {
  name: 'fair',
  intents: { juggling: { spots: ['square'], weight: 1 } },
  activities: [{ intent: 'juggling', plan: () => ({ doing: 'juggling', moves: [{ waitSeconds: 60 }] }) }],
  consoleLines: {
    invite: {
      usage: 'WHO',
      summary: 'Invites someone to the fair.',
      run(realm, who) {
        realm.tell(who, { en: 'Come along.', de: 'Komm mit.' });
        realm.announce('The fair is open.');
      },
    },
  },
};

async function observatoryOf(realm) {
  await realm.run(`account create op ${PASSWORD} gm`);
  const login = await fetch(`${realm.url}/observatory/api/login`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ account: 'op', password: PASSWORD }),
  });
  const headers = { authorization: `Bearer ${(await login.json()).token}` };
  return async (report) => (await fetch(`${realm.url}/observatory/api/${report}`, { headers })).json();
}

it.each([
  ['en', 'Come along.'],
  ['de', 'Komm mit.'],
])("shows a plug-in's notices to the MU clients that they are for, in %s", async (language, invitation) => {
  const realm = await openMuRealm({ plugins: [fair], settings: { language } });
  const [ann, bo] = [await MuClient.join(realm, 'Ann'), await MuClient.join(realm, 'Bo')];
  await realm.run('fair invite Ann');
  for (const client of [ann, bo])
    await client.find(S2C.ServerMessage, ({ message }) => message.endsWith('The fair is open.'));
  await expect.poll(() => ann.notices()).toContain(invitation);
  expect(bo.notices()).not.toContain(invitation);
});

it("audits a plug-in's console line in full, and offers it in the observatory", async () => {
  const realm = await openMuRealm({ plugins: [fair] });
  const report = await observatoryOf(realm);
  expect((await report('atlas')).lines).toContainEqual({
    usage: 'fair invite WHO',
    summary: 'Invites someone to the fair.',
  });

  await realm.run('spawn human Ann', 'fair invite Ann');
  await realm.console('fair invit Ann');
  const { entries } = await realm.run('audit 2');
  expect(entries.map(({ line }) => line)).toEqual(['fair invite Ann', 'fair …']);
  await expect.poll(async () => JSON.stringify(await report('events?topics=chat'))).toContain('The fair is open.');
});

it("counts a plug-in's intent in the metrics and the observatory's reports", async () => {
  const realm = await openMuRealm({ plugins: [fair] });
  const report = await observatoryOf(realm);
  const metrics = async () => (await fetch(`${realm.url}/metrics`)).text();
  expect(await metrics()).toContain('muster_bots{intent="juggling"} 0');

  await realm.run('spawn bot Jo intent=juggling');
  await expect.poll(async () => (await report('history')).at(-1)?.intents.juggling, { timeout: 20_000 }).toBe(1);
  expect(await metrics()).toContain('muster_bots{intent="juggling"} 1');
  expect((await report('pulse')).bots).toBe(1);
  expect(JSON.stringify(await report('character?who=Jo'))).toContain('"juggling"');
});
