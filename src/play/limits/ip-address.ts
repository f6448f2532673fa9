import ipaddr from 'ipaddr.js';

/** A server that listens on IPv6 sees an IPv4 peer as `::ffff:a.b.c.d`. This gives the IPv4 form. */
export function plainAddress(address = ''): string {
  // A proxy's header may hold any text, and a closed socket has no address.
  return ipaddr.isValid(address) ? ipaddr.process(address).toString() : address;
}

/** What limits count as one address. One subscriber has a whole /64 of IPv6, and can change within it at will. */
export function subnetOf(address: string): string {
  // The interface of a link-local address, as in `%br-lan`, is no part of its subnet.
  const plain = plainAddress(address.replace(/%.*/, ''));
  return ipaddr.IPv6.isValid(plain) ? `${ipaddr.IPv6.networkAddressFromCIDR(`${plain}/64`)}/64` : plain;
}

export function isLoopback(address = ''): boolean {
  return ipaddr.isValid(address) && ipaddr.process(address).range() === 'loopback';
}
