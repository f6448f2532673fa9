// The parts of the benchmark that need a realm running in real time, with real sockets on loopback.
import { fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { RealmClient } from '../dist/index.js';
import { play } from './player.mjs';
import { expect, folderWith, MUSTER, percentile, simulate } from './support.mjs';

const BOTS = 5000;
const PLAYERS = 500;
const PER_ACCOUNT = 10;
const WARM_UP_MS = 20_000;
const TICK_MS = 100;
const PASSWORD = 'correct-horse';
const LIMITS = 'limits: { connectionsPerAddress: 1000, passwordBurst: 1000 }';

const FROM = '2027-01-04T18:10Z';

async function metricOf(url, name) {
  const line = (await (await fetch(`${url}/metrics`)).text()).split('\n').find((each) => each.startsWith(`${name} `));
  return Number(line?.split(' ').at(-1) ?? 0);
}

async function withRealm(settings, work) {
  const options = { data: folderWith({ 'settings.yaml': settings }), port: 0, bots: BOTS, from: FROM };
  const server = fork(new URL('live-server.mjs', import.meta.url), [JSON.stringify(options)]);
  const [url] = await once(server, 'message');
  const run = async (lines) => {
    server.send(lines);
    const [replies] = await once(server, 'message');
    const refused = replies.find(({ ok }) => !ok);
    if (refused) throw new Error(`"${refused.line}" was refused: ${refused.message}`);
    return replies.map(({ result }) => result);
  };
  try {
    await work({ url, run, metric: (name) => metricOf(url, name) });
  } finally {
    server.disconnect();
    await once(server, 'exit');
  }
}

/** The same ten minutes twice: in real time with the journal and autosaves, and simulated. */
export async function journal() {
  const flags = ['--bots', String(BOTS), '--from', FROM];
  const server = spawn(process.execPath, [MUSTER, 'start', '--data', folderWith(), '--port', '0', ...flags], {
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  const [url] = /http:\S+/.exec(String(await once(server.stdout, 'data')));
  const names = ['process_cpu_seconds_total', 'muster_tick', 'muster_saves_total{outcome="saved"}'];
  const read = () => Promise.all(names.map((name) => metricOf(url, name)));
  const before = await read();
  await sleep(600_000);
  const [cpuSeconds, ticks, saves] = (await read()).map((value, index) => value - before[index]);
  server.kill();
  await once(server, 'exit');
  const live = (1e6 * cpuSeconds) / BOTS / ((ticks * TICK_MS) / 1000);
  const simulated = simulate(...flags, '--for', '10m').cost.cpuMicrosPerBotSecond;
  console.log(`5,000 bots live, for ${ticks} ticks and ${saves} saves: ${live.toFixed(1)} µs a bot-second`);
  console.log(`  That is ${(live / simulated).toFixed(2)} times the ${simulated} µs of a simulation`);
  expect(saves > 0 && live <= 1.25 * simulated, 'at most 1.25 times');
}

export function autosave() {
  return withRealm('autosaveSeconds: 5', async ({ url, metric }) => {
    const client = await RealmClient.connect(url);
    await client.register('watcher', PASSWORD);
    await client.create({ name: 'Watcher', faction: 'dawn', class: 'mage' });
    await sleep(WARM_UP_MS);
    const saves = () => metric('muster_saves_total{outcome="saved"}');
    const before = await saves();
    const offsets = [];
    client.on('frame', ({ tick }) => offsets.push(performance.now() - tick * TICK_MS));
    await sleep(40_000);
    const latest = Math.max(...offsets) - Math.min(...offsets);
    const saved = (await saves()) - before;
    console.log(`${saved} autosaves of 5,000 bots: the latest frame came ${latest.toFixed(0)} ms after its time`);
    expect(saved > 0 && latest <= TICK_MS, 'no tick late by more than one tick');
  });
}

/** Each stands beside a bot, and is of its faction, so players are spread over the world as the bots are. */
async function connectPlayers({ url, run }) {
  const names = Array.from({ length: PLAYERS }, (_, index) => `Player${index}`);
  const accountOf = (index) => `account${Math.floor(index / PER_ACCOUNT)}`;
  const accounts = [...new Set(names.map((_, index) => accountOf(index)))];
  const bots = await run(names.map((_, index) => `inspect ${1 + index * (BOTS / PLAYERS)}`));
  await run(accounts.map((account) => `account create ${account} ${PASSWORD}`));
  await run(
    names.map(
      (name, index) =>
        `spawn human ${name} account=${accountOf(index)} class=mage level=85 faction=${bots[index].faction}`,
    ),
  );
  await run(names.map((name, index) => `place ${name} near ${bots[index].name} 2`));
  const batches = accounts.map(async (account, batch) => {
    const clients = [];
    for (const name of names.slice(batch * PER_ACCOUNT, (batch + 1) * PER_ACCOUNT)) {
      const client = await RealmClient.connect(url);
      await (clients[0] ? client.resume(clients[0].token) : client.logIn(account, PASSWORD));
      await client.enter(name);
      clients.push(client);
    }
    return clients;
  });
  return (await Promise.all(batches)).flat();
}

export function players() {
  return withRealm(LIMITS, async (realm) => {
    const clients = await connectPlayers(realm);
    const stop = new AbortController();
    let times = { steps: [], attacks: [] };
    const playing = clients.map((client) => play(client, stop.signal, (kind, ms) => times[kind].push(ms)));
    await sleep(WARM_UP_MS);
    times = { steps: [], attacks: [] };
    const phases = ['mail', 'realm', 'zones', 'players'];
    const spent = () =>
      Promise.all(phases.map((phase) => realm.metric(`muster_phase_seconds_total{phase="${phase}"}`)));
    const [bytesBefore, spentBefore, tickBefore] = [
      clients.map((client) => client.bytesReceived),
      await spent(),
      clients[0].tick,
    ];
    await sleep(60_000);
    const ticks = clients[0].tick - tickBefore;
    const rates = clients.map((client, index) => (client.bytesReceived - bytesBefore[index]) / ticks / 100);
    const perTick = (await spent()).map(
      (seconds, at) => `${phases[at]} ${((1000 * (seconds - spentBefore[at])) / ticks).toFixed(1)} ms`,
    );
    stop.abort();
    await Promise.all(playing);

    const mean = rates.reduce((sum, rate) => sum + rate) / rates.length;
    console.log(`${PLAYERS} players and 5,000 bots, for ${ticks} ticks of a minute's 600: ${perTick.join(', ')}`);
    console.log(`  ${mean.toFixed(1)} KB/s a player, and at most ${Math.max(...rates).toFixed(1)}`);
    expect(mean < 10, 'under 10 KB/s a player');
    for (const [kind, all] of Object.entries(times)) {
      const [median, slow] = [0.5, 0.99].map((share) => percentile(all, share));
      console.log(
        `  ${all.length} ${kind}: seen after ${median.toFixed(0)} ms, at the 99th percentile ${slow.toFixed(0)} ms`,
      );
      expect(slow <= 200, 'within 200 ms');
    }
  });
}
