// A realm's thread waits for its zones without returning to its event loop, so this thread talks to NATS for it.
import { randomUUID } from 'node:crypto';
import { parentPort, workerData } from 'node:worker_threads';
import { messageOf } from '../../kernel/errors.ts';
import { cut, newWire, type Plug, serveWire } from '../../threads/wire.ts';
import { every } from '../every.ts';
import { Messaging, NoAnswer } from '../messaging.ts';
import { connectToNats } from '../nats.ts';
import { type NodeEntry, Registry } from '../registry.ts';
import { PING_MS, type ZoneCall } from './calls.ts';
import type { RelayData, RelayNews, RelayOrder } from './relay.ts';

const LOOK_MS = 500;
const ATTACH_MS = 20_000;
const CALL_MS = 7000;

interface Seat {
  node: NodeEntry;
  session: string;
  /** Null while the node is starting its thread, or if it has refused. */
  plug: Plug | null;
}

const { address, build, settings, ownNode }: RelayData = workerData;
const tell = (news: RelayNews): void => parentPort?.postMessage(news, news.type === 'joined' ? [news.plug.port] : []);
const post = new Messaging(await connectToNats(address, { tries: 5, log: { warn: () => undefined } }));
const register = new Registry(post.nats);
const seats = new Map<string, Seat>();
const closed = new AbortController();
let hasLooked = false;

function call({ node }: Seat, message: ZoneCall, patienceMs = CALL_MS): Promise<string> {
  return post.request(node.subject, message, patienceMs);
}

async function attach(name: string, node: NodeEntry): Promise<void> {
  const seat: Seat = { node, session: randomUUID(), plug: null };
  const { session } = seat;
  seats.set(name, seat);
  try {
    await call(seat, { type: 'attach', session, name, build, settings }, ATTACH_MS);
  } catch (error) {
    // One that has died stays in the register for a while. One that has refused is not asked again until it restarts.
    if (error instanceof NoAnswer) seats.delete(name);
    else tell({ type: 'refused', name, cause: messageOf(error) });
    return;
  }
  const [plug, far] = newWire();
  seat.plug = far;
  serveWire(far, (text, reply) => call(seat, { type: 'call', session, text }).then(reply, () => cut(far)));
  tell({ type: 'joined', name, plug });
}

async function detach(name: string): Promise<void> {
  const seat = seats.get(name);
  seats.delete(name);
  seat?.plug?.port.close();
  if (seat) await call(seat, { type: 'detach', session: seat.session }, 1000).catch(() => undefined);
}

/** The realm's own thread counts as the first of its node's. */
function hostNamesOf({ name, threads }: NodeEntry): string[] {
  const names = Array.from({ length: threads }, (_, index) => (index === 0 ? name : `${name}, thread ${index + 1}`));
  return names.slice(name === ownNode ? 1 : 0);
}

async function look(): Promise<void> {
  const attaching: Promise<void>[] = [];
  const isFirst = !hasLooked;
  for (const node of await register.list('node')) {
    for (const name of hostNamesOf(node)) {
      const seat = seats.get(name);
      if (node.draining) {
        if (seat?.plug) tell({ type: 'leaving', name });
      } else if (!seat || (!seat.plug && seat.node.subject !== node.subject)) attaching.push(attach(name, node));
    }
  }
  hasLooked = true;
  if (isFirst) void Promise.all(attaching).then(() => tell({ type: 'looked' }));
}

async function ping(): Promise<void> {
  for (const seat of seats.values())
    if (seat.plug) call(seat, { type: 'ping', session: seat.session }).catch(() => undefined);
}

parentPort?.on('message', async (order: RelayOrder) => {
  if (order.type === 'release') return detach(order.name);
  closed.abort();
  await Promise.all([...seats.keys()].map(detach));
  process.exit();
});
const tellTrouble = (error: unknown): void => tell({ type: 'trouble', cause: messageOf(error) });
void every(LOOK_MS, closed.signal, look, tellTrouble);
void every(PING_MS, closed.signal, ping, tellTrouble);
