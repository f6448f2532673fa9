import { expect, it } from 'vitest';
import { isLoopback, subnetOf } from './ip-address.ts';

it.each([
  ['2001:db8::/64', ['2001:db8::1', '2001:0DB8:0:0:a:b:c:d']],
  ['2001:db8:0:1::/64', ['2001:db8:0:1::1']],
  ['fe80::/64', ['fe80::1%eth0', 'fe80::2%br-lan']],
  ['192.0.2.1', ['192.0.2.1', '::ffff:192.0.2.1', '::ffff:c000:201']],
  ['unknown', ['unknown']],
])('counts as %s: %j', (subnet, addresses) => {
  expect([...new Set(addresses.map(subnetOf))]).toEqual([subnet]);
});

it('tells loopback addresses from others, and from names that only begin like one', () => {
  const loopbacks = ['127.0.0.1', '127.9.9.9', '::1', '::ffff:127.0.0.1'];
  const others = ['128.0.0.1', '::', '::2', '127.0.0.1.example.org', '', undefined];
  expect([...loopbacks, ...others].filter((address) => isLoopback(address))).toEqual(loopbacks);
});
