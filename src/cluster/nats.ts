import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  AuthorizationError,
  connect,
  credsAuthenticator,
  type NatsConnection,
  type NodeConnectionOptions,
} from '@nats-io/transport-node';
import type { ConnectionSettings } from '../content/connection-settings.ts';
import { messageOf } from '../kernel/errors.ts';
import { redactUrl } from '../kernel/redact-url.ts';
import type { Log } from '../play/host.ts';

export interface NatsAddress {
  /** One, or several with commas. */
  url: string;
  settings: ConnectionSettings['nats'];
}

export interface RetryOptions {
  tries: number;
  log: Pick<Log, 'warn'>;
  signal?: AbortSignal;
}

const RETRY_MS = 2000;

function optionsFor({ url, settings }: NatsAddress): NodeConnectionOptions {
  const servers = url.split(',').map((server) => new URL(server));
  const named = servers.find(({ username }) => username !== '');
  const [user, pass] = [named?.username, named?.password].map((part) => decodeURIComponent(part ?? '') || undefined);
  const { credentialsFile, token, tls } = settings;
  return {
    servers: servers.map(({ host }) => host),
    user: settings.user ?? user,
    pass: settings.password ?? pass,
    token,
    authenticator: credentialsFile === undefined ? undefined : credsAuthenticator(readFileSync(credentialsFile)),
    // The client has one choice for all servers.
    tls: tls ?? (servers.some(({ protocol }) => protocol === 'tls:') ? {} : undefined),
    timeout: 10_000,
    maxReconnectAttempts: -1,
    reconnectTimeWait: 500,
    ignoreAuthErrorAbort: true,
    pingInterval: 10_000,
    noAsyncTraces: true,
  };
}

async function tellOfOutages(nats: NatsConnection, name: string, log: RetryOptions['log']): Promise<void> {
  for await (const { type } of nats.status()) {
    if (type === 'disconnect') log.warn({}, `NATS at ${name} is gone. Trying again.`);
    if (type === 'reconnect') log.warn({}, `NATS at ${name} is back.`);
  }
}

/** Once it has been made, the connection comes back by itself for ever. */
export async function connectToNats(
  address: NatsAddress,
  { tries, log, signal }: RetryOptions,
): Promise<NatsConnection> {
  const name = redactUrl(address.url);
  const options = optionsFor(address);
  for (let tried = 1; ; tried++) {
    try {
      const nats = await connect(options);
      void tellOfOutages(nats, name, log);
      return nats;
    } catch (error) {
      const cause = messageOf(error);
      if (error instanceof AuthorizationError)
        throw new Error(`--nats: ${name} refuses the credentials in the settings`);
      if (tried >= tries) throw new Error(`--nats: ${name} cannot be reached: ${cause}`);
      log.warn({ cause }, `NATS at ${name} cannot be reached. Trying again.`);
      await sleep(RETRY_MS, undefined, { signal });
    }
  }
}
