/** What a peer sent cannot be a packet. */
export class Malformed extends Error {
  override readonly name = 'Malformed';
}
