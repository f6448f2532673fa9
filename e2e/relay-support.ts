import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** A way to the server at `url` that can hang: its connections stay open, and nothing passes until it resumes. */
export async function relayTo(url) {
  const address = new URL(url);
  const target = { host: address.hostname, port: Number(address.port) };
  const sockets = new Set();
  const held = [];
  let isHung = false;
  const pass = (step) => (isHung ? held.push(step) : step());
  const forward = (from, to) => {
    sockets.add(from);
    from.on('data', (bytes) => pass(() => to.write(bytes)));
    from.on('end', () => pass(() => to.end()));
    from.on('error', () => pass(() => to.destroy()));
    from.on('close', () => sockets.delete(from));
  };
  const server = createServer({ allowHalfOpen: true }, (near) => {
    const far = connect({ ...target, allowHalfOpen: true });
    forward(near, far);
    forward(far, near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  address.port = String(server.address().port);
  return {
    url: address.href,
    hang() {
      isHung = true;
    },
    resume() {
      isHung = false;
      for (const step of held.splice(0)) step();
    },
  };
}
