import { Kvm } from '@nats-io/kv';
import { expect, it, onTestFinished } from 'vitest';
import { natsFor } from '../../e2e/server-support.ts';
import { connectToNats } from './nats.ts';
import { LEASE_MS, Registry } from './registry.ts';

const connect = (url) => connectToNats({ url, settings: {} }, { tries: 1, log: console });

it('speaks no plain text if any of the addresses asks for TLS', async (context) => {
  const { url } = await natsFor(context);
  await expect(connect(`${url},${url.replace('nats:', 'tls:')}`)).rejects.toThrow(/tls/i);
});

it('refuses a bucket whose entries would expire too early, or never', async (context) => {
  const nats = await connect((await natsFor(context)).url);
  onTestFinished(() => nats.close());
  const registry = new Registry(nats);
  for (const ttl of [0, 5000]) {
    const bucket = await new Kvm(nats).create('muster', { ttl });
    await expect(registry.list('node')).rejects.toThrow('leases need one of 15s');
    await bucket.destroy();
  }
  await new Kvm(nats).create('muster', { ttl: LEASE_MS });
  expect(await registry.list('node')).toEqual([]);
});
