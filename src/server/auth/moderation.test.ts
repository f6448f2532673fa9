import { describe, expect, it, onTestFinished } from 'vitest';
import { folderWith } from '../../content/pack/test-support.ts';
import { REPORT_RATE } from '../../play/chat/chat-history.ts';
import { RealmClient } from '../../remote/realm-client.ts';
import { isPrivate } from '../../web/observatory/privacy.ts';
import { REPORTERS } from '../../web/observatory/reporters.ts';
import { PASSWORD, TestClient } from '../../web/test-support.ts';
import { startRealm } from '../start-realm.ts';

const ECHO = {
  name: 'echo',
  commands: { report: { summary: 'Repeats.', check: (zone, actor, text) => () => zone.say(actor, `Scouts: ${text}`) } },
};

async function open({ data = folderWith({}), ...options } = {}) {
  const realm = await startRealm({ data, bots: 0, port: 0, ...options });
  onTestFinished(() => realm.stop());
  const run = async (...lines) => {
    let result: unknown;
    for (const line of lines) {
      const reply = await realm.console(line);
      expect(reply, line).toMatchObject({ ok: true });
      result = reply.result;
    }
    return result;
  };
  await run('speed 10');
  const join = (name) => TestClient.join(realm.url, name);
  return { realm, data, run, join };
}

const hears = (client, wanted) => client.find('frame', ({ events }) => events.some(wanted));

async function says(speaker, typed, listener) {
  expect(await speaker.type(typed), typed).toMatchObject({ ok: true });
  await hears(listener, ({ text }) => text && typed.endsWith(text));
}

it("keeps people's private chat, and what bots say to them in private, out of the observatory", async () => {
  const { realm, run, join } = await open();
  await run(`account create op "${PASSWORD}" gm`, 'spawn bot Rover intent=rest', 'spawn bot Scout intent=rest');
  const api = `${realm.url}/observatory/api`;
  const body = JSON.stringify({ account: 'op', password: PASSWORD });
  const login = await fetch(`${api}/login`, { method: 'POST', body, headers: { 'content-type': 'application/json' } });
  const headers = { authorization: `Bearer ${(await login.json()).token}` };
  const get = async (path) => (await fetch(`${api}/${path}`, { headers })).json();
  await get('pulse');

  const [ann, bo] = [await join('Ann'), await join('Bo')];
  await run('guild create Hush Ann', 'siege owner Hush', 'siege start', 'as Ann /invite Bo', 'as Bo /accept');
  for (const channel of ['whisper Bo', 'whisper Rover', 'party', 'g', 'alliance', 'side']) {
    await says(ann, `/${channel} secret ${channel}`, ann);
  }
  await hears(ann, ({ actor, channel }) => actor === 'Rover' && channel === 'whisper');
  await run('as Rover /whisper Scout among bots');
  await says(ann, '/world for all', bo);

  const chat = (await get('events')).map(({ event }) => event).filter(({ type }) => type === 'CHAT');
  expect(chat.map(({ text }) => text)).toEqual(expect.arrayContaining(['for all', 'among bots']));
  expect(chat.filter(({ target }) => target === 'Ann')).toEqual([]);
  for (const name of Object.keys(REPORTERS)) {
    for (const who of ['Ann', 'Rover']) expect(JSON.stringify(await get(`${name}?who=${who}`))).not.toContain('secret');
  }
});

describe('/report', () => {
  it('hands over only what the reporter got from that person, and outlasts a restart', async () => {
    const { realm, data, run, join } = await open();
    const [ann, bo, cy] = [await join('Ann'), await join('Bo'), await join('Cy')];
    await says(bo, '/whisper Ann first', ann);
    await says(bo, '/whisper Cy not for Ann', cy);
    await says(cy, '/whisper Ann not from Bo', ann);
    await says(ann, '/whisper Bo her own', bo);
    await says(bo, '/world second', ann);
    await ann.type('/ignore Bo');
    await says(bo, '/world never shown to her', cy);
    await ann.ask({ type: 'leave' });
    await ann.ask({ type: 'enter', character: ann.all('account').at(-1).characters[0].id });
    await run('mute Ann', 'kick Bo', 'spawn bot Rover');

    const answers = await Promise.all([ann.type('/report bo'), ann.type('/report bo')]);
    expect(answers).toMatchObject([{ text: expect.stringContaining('reported Bo.') }, { error: 'nothing-to-report' }]);
    const refusals = await Promise.all(
      ['Ann', 'Rover', 'Nobody', '', 'Cy lied'].map((rest) => ann.type(`/report ${rest}`)),
    );
    expect(refusals.map(({ error }) => error)).toEqual([
      'nothing-to-report',
      'not-a-person',
      'unknown-character',
      'bad-line',
      'bad-line',
    ]);
    expect(await realm.console('as Ann /report Cy')).toMatchObject({ error: 'players-only' });

    await realm.stop();
    const later = await open({ data });
    expect((await later.run('reports')).text).toMatch(/^1: \S+ Ann \(account ann\) reported Bo \(account bo\)$/);
    expect((await later.run('report show 1')).report.lines).toMatchObject([
      { channel: 'whisper', text: 'first' },
      { channel: 'world', text: 'second' },
    ]);
    expect((await later.run('report close 1', 'reports')).reports).toEqual([]);
    expect((await later.run('reports closed')).reports).toMatchObject([{ number: 1 }]);
    expect(await later.realm.console('report close 1')).toMatchObject({ error: 'already-closed' });
    expect(await later.realm.console('report show 2')).toMatchObject({ error: 'unknown-report' });
  });

  it("answers in the player's language, and only so often", async () => {
    const { join } = await open();
    const [ann, bo] = [await join('Ann'), await join('Bo')];
    await ann.ask({ type: 'language', language: 'de' });
    const answers = [];
    for (let time = 0; time <= REPORT_RATE.burst; time++) {
      await says(bo, `/whisper Ann line ${time}`, ann);
      answers.push(await ann.type('/report Bo'));
    }
    expect(answers.slice(-2)).toMatchObject([
      { text: expect.stringMatching(/^Du hast Bo gemeldet/) },
      { error: 'reporting-too-fast' },
    ]);
  });

  it('leaves its short name to a plug-in that has it, and still works', async () => {
    const { realm, run, join } = await open({ plugins: [ECHO] });
    const bo = await join('Bo');
    const ann = await RealmClient.connect(realm.url);
    onTestFinished(() => ann.close());
    await ann.register('ann', PASSWORD);
    await ann.create({ name: 'Ann', faction: 'dawn', class: 'knight' });
    const heard = [];
    ann.on('event', ({ text }) => heard.push(text));
    await bo.type('/report all quiet');
    await ann.until(() => heard.includes('Scouts: all quiet'));
    expect((await bo.type('/help')).text.match(/^\S*report.*/gm)).toEqual(['/muster:report NAME', '/report']);
    expect(await ann.report('Bo')).toMatchObject({ ok: true });
    expect((await run('report show 1')).report.lines).toMatchObject([{ text: 'Scouts: all quiet' }]);
  });
});

it('lets a muted account put no words of its own before others', async () => {
  const { run, join } = await open({ plugins: [ECHO] });
  const ann = await join('Ann');
  await run('mute Ann');
  const attempts = [
    { type: 'typed', text: '/guild found Rude' },
    { type: 'command', command: { type: 'guild-found', name: 'Rude' } },
    { type: 'typed', text: '/report rude' },
    { type: 'create', name: 'Rude', faction: 'dawn', class: 'knight', profession: '' },
  ];
  for (const attempt of attempts) expect(await ann.ask(attempt)).toMatchObject({ error: 'muted' });
  for (const text of ['/wave', '/report']) expect(await ann.type(text)).toMatchObject({ ok: true });
  await run('unmute Ann');
  for (const attempt of attempts) expect((await ann.ask(attempt)).error).not.toBe('muted');
});

it('mail obeys mutes, can be reported by someone who was offline, and stays out of the observatory', async () => {
  const { run, join, realm } = await open();
  await run(`account create Ann "${PASSWORD}"`, 'spawn human Ann account=Ann at=dawn-capital/market');
  const bo = await join('Bo');
  const { x, y } = await run('inspect Ann');
  await run(`place Bo dawn-capital ${x} ${y}`, 'give Bo bread 1');
  expect(await bo.type('/mail write Ann a threat')).toMatchObject({ ok: true });
  await run('mute Bo');
  expect(await bo.type('/mail write Ann another')).toMatchObject({ error: 'muted' });
  expect(await bo.type('/mail send Ann 0 bread 1')).toMatchObject({ ok: true });

  const ann = await TestClient.connect(realm.url);
  await ann.ask({ type: 'login', account: 'Ann', password: PASSWORD });
  await ann.ask({ type: 'enter', character: (await run('inspect Ann')).id });
  await ann.find('frame');
  expect(await ann.type('/mail take')).toMatchObject({ ok: true });
  expect(await ann.type('/report Bo')).toMatchObject({ ok: true });
  expect(await run('report show 1')).toMatchObject({ report: { lines: [{ channel: 'mail', text: 'a threat' }] } });
  const read = { type: 'MAIL_READ', actor: 'Ann', sender: 'Bo', text: 'a threat' };
  expect(isPrivate({ event: read, audience: { kind: 'characters', ids: [] } }, null)).toBe(true);
});
