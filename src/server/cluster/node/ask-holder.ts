import { Messaging, NoAnswer } from '../../../cluster/messaging.ts';
import { connectToNats } from '../../../cluster/nats.ts';
import { subjectOf } from '../../../cluster/realm-calls.ts';
import { Registry } from '../../../cluster/registry.ts';
import { type ConsoleReply, consoleReplySchema } from '../../../console/run.ts';
import { loadSettingsFile } from '../../../content/pack/load-settings.ts';
import { openLog } from '../../log.ts';
import { DEFAULT_REALM, type RealmOptions } from '../../options.ts';
import { settingsFileOf } from '../../setup.ts';

const TIMEOUT_MS = 30_000;

/** Sends one console line to whichever node holds the realm. */
export async function askHolder(url: string, options: RealmOptions, line: string): Promise<ConsoleReply> {
  const { realm = DEFAULT_REALM } = options;
  const settings = loadSettingsFile(settingsFileOf(options)).connections.nats;
  const messaging = new Messaging(await connectToNats({ url, settings }, { tries: 3, log: openLog() }));
  try {
    const holder = (await new Registry(messaging.nats).get('realm', realm))?.value;
    if (!holder?.ready) throw new Error(`No node is running the realm "${realm}" now.`);
    const reply = await messaging
      .request(subjectOf(holder.door, 'console'), line, TIMEOUT_MS)
      .catch((error: unknown) => {
        throw error instanceof NoAnswer
          ? new Error(`${holder.node} holds the realm "${realm}", but ${error.message}.`)
          : error;
      });
    return consoleReplySchema.parse(reply);
  } finally {
    await messaging.close();
  }
}
