// A realm's thread waits for its zones without returning to its event loop, so this thread talks to NATS for it.
import { randomUUID } from 'node:crypto';
import { parentPort, workerData } from 'node:worker_threads';
import { messageOf } from '../../kernel/errors.ts';
import { answerCalls, createSyncPorts, disconnect, type SyncPort } from '../../threads/sync-port.ts';
import { every } from '../every.ts';
import { Messaging, NoAnswer } from '../messaging.ts';
import { connectToNats } from '../nats.ts';
import { type NodeEntry, Registry } from '../registry.ts';
import { PING_MS, type ZoneCall } from './calls.ts';
import type { RelayCommand, RelayData, RelayEvent } from './relay.ts';

const POLL_MS = 500;
const ATTACH_MS = 20_000;
const CALL_MS = 7000;

interface Attachment {
  node: NodeEntry;
  session: string;
  /** Null while the node is starting its thread, or if it has refused. */
  syncPort: SyncPort | null;
}

const { address, build, settings, ownNode }: RelayData = workerData;
const tell = (event: RelayEvent): void =>
  parentPort?.postMessage(event, event.type === 'joined' ? [event.syncPort.port] : []);
const messaging = new Messaging(await connectToNats(address, { tries: 5, log: { warn: () => undefined } }));
const registry = new Registry(messaging.nats);
const attachments = new Map<string, Attachment>();
const closed = new AbortController();
let hasPolled = false;

function call({ node }: Attachment, message: ZoneCall, timeoutMs = CALL_MS): Promise<string> {
  return messaging.request(node.subject, message, timeoutMs);
}

async function attach(name: string, node: NodeEntry): Promise<void> {
  const attachment: Attachment = { node, session: randomUUID(), syncPort: null };
  const { session } = attachment;
  attachments.set(name, attachment);
  try {
    await call(attachment, { type: 'attach', session, name, build, settings }, ATTACH_MS);
  } catch (error) {
    // A node that has died stays in the registry for a while. A node that has refused is not asked again until it
    // restarts.
    if (error instanceof NoAnswer) attachments.delete(name);
    else tell({ type: 'refused', name, cause: messageOf(error) });
    return;
  }
  const [syncPort, far] = createSyncPorts();
  attachment.syncPort = far;
  answerCalls(far, (text, reply) =>
    call(attachment, { type: 'call', session, text }).then(reply, () => disconnect(far)),
  );
  tell({ type: 'joined', name, syncPort });
}

async function detach(name: string): Promise<void> {
  const attachment = attachments.get(name);
  attachments.delete(name);
  attachment?.syncPort?.port.close();
  if (attachment) await call(attachment, { type: 'detach', session: attachment.session }, 1000).catch(() => undefined);
}

/** The realm's own thread counts as the first of its node's. */
function hostNamesOf({ name, threads }: NodeEntry): string[] {
  const names = Array.from({ length: threads }, (_, index) => (index === 0 ? name : `${name}, thread ${index + 1}`));
  return names.slice(name === ownNode ? 1 : 0);
}

async function poll(): Promise<void> {
  const attaching: Promise<void>[] = [];
  const isFirst = !hasPolled;
  for (const node of await registry.list('node')) {
    for (const name of hostNamesOf(node)) {
      const attachment = attachments.get(name);
      if (node.draining) {
        if (attachment?.syncPort) tell({ type: 'leaving', name });
      } else if (!attachment || (!attachment.syncPort && attachment.node.subject !== node.subject))
        attaching.push(attach(name, node));
    }
  }
  hasPolled = true;
  if (isFirst) void Promise.all(attaching).then(() => tell({ type: 'looked' }));
}

async function ping(): Promise<void> {
  for (const attachment of attachments.values())
    if (attachment.syncPort) call(attachment, { type: 'ping', session: attachment.session }).catch(() => undefined);
}

parentPort?.on('message', async (command: RelayCommand) => {
  if (command.type === 'release') return detach(command.name);
  closed.abort();
  await Promise.all([...attachments.keys()].map(detach));
  process.exit();
});
const tellTrouble = (error: unknown): void => tell({ type: 'trouble', cause: messageOf(error) });
void every(POLL_MS, closed.signal, poll, tellTrouble);
void every(PING_MS, closed.signal, ping, tellTrouble);
