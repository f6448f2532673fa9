// A player who steps and strikes at random moments, and times how long it takes to see each.
import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_SECONDS = 3;
/** A blow that is not due yet would be timed as if it were late. */
const BETWEEN_BLOWS_MS = 4000;

const between = (least, most) => least + Math.floor(Math.random() * (most - least + 1));

/** Null if the command is refused. */
async function timed(client, command, hasShown) {
  const sent = performance.now();
  const shown = client.until(hasShown, PATIENCE_SECONDS).then(
    () => performance.now() - sent,
    () => Number.POSITIVE_INFINITY,
  );
  return (await client.send(command)).ok ? shown : null;
}

function step(client, home) {
  const { x, y } = client.me;
  const goal = { x: home.x + between(-5, 5), y: home.y + between(-5, 5) };
  if (goal.x === x && goal.y === y) return null;
  return timed(client, { type: 'walk', ...goal }, () => client.me?.x !== x || client.me.y !== y);
}

async function strike(client, { id }) {
  const { me } = client;
  let hasStruck = false;
  const watch = ({ cues }) => {
    hasStruck ||= cues.some(({ type, source }) => type === 'strike' && source === me.id);
  };
  client.on('frame', watch);
  // Prey that has moved off is followed, and prey that someone else has slain is seen to fall.
  const hasShown = () =>
    hasStruck || client.me?.x !== me.x || client.me.y !== me.y || client.entities.get(id)?.life !== 'alive';
  const milliseconds = await timed(client, { type: 'attack', target: id }, hasShown);
  client.off('frame', watch);
  await client.send({ type: 'stop' });
  return milliseconds;
}

function preyOf({ me, entities }) {
  for (const other of entities.values())
    if (other.kind === 'monster' && other.life === 'alive' && Math.hypot(other.x - me.x, other.y - me.y) < 8)
      return other;
}

export async function play(client, signal, note) {
  const home = client.me;
  let struckAt = 0;
  while (!signal.aborted) {
    await sleep(between(300, 1500));
    const { me, tick } = client;
    if (me?.life !== 'alive' || me.arrives >= tick || me.auras.length > 0) continue;
    const prey = performance.now() - struckAt > BETWEEN_BLOWS_MS && preyOf(client);
    const milliseconds = await (prey ? strike(client, prey) : step(client, home));
    if (prey) struckAt = performance.now();
    if (milliseconds !== null) note(prey ? 'attacks' : 'steps', milliseconds);
  }
}
