// A program that plays: it makes a character, and waves at the bots in town until one waves back.
//   node examples/greeter.mjs http://127.0.0.1:7777
import { randomInt, randomUUID } from 'node:crypto';
import { RealmClient } from 'muster-realm';

const client = await RealmClient.connect(process.argv[2] ?? 'http://127.0.0.1:7777');
const name = `Guest${randomInt(100_000)}`;
await client.register(name, randomUUID());
await client.create({ name, faction: 'dawn', class: 'ranger' });
console.log(`${name} has arrived in ${client.map?.name}.`);

let answer = '';
client.on('event', (event) => {
  if (event.type === 'EMOTE' && event.target === name) answer = `${event.actor} answers with a ${event.emote}.`;
});

const greeted = new Set([client.me?.id]);
const isStranger = (/** @type {import('muster-realm').EntityView} */ other) =>
  other.kind === 'character' && !greeted.has(other.id);

while (!answer) {
  const stranger = await client.until(() => [...client.entities.values()].find(isStranger), 120);
  greeted.add(stranger.id);
  await client.send({ type: 'walk', x: Math.round(stranger.x), y: Math.round(stranger.y) });
  const isNear = () => client.me && Math.hypot(client.me.x - stranger.x, client.me.y - stranger.y) < 4;
  // Not everyone can be reached, and not everyone answers.
  await client.until(isNear, 15).catch(() => undefined);
  await client.send({ type: 'emote', emote: 'wave', target: stranger.id });
  await client.until(() => answer, 4).catch(() => undefined);
}
console.log(answer);
client.close();
