// Synchronous calls between two threads. A tick has no promises, so the caller blocks until the reply comes.
import { MessageChannel, type MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import { HostLost } from '../sim/engine/placement/host.ts';
import type { Line } from '../sim/engine/placement/remote-host.ts';

/** Counted in short waits, so that the time for which a whole process is suspended does not count. */
const WAIT_MS = 100;
const MOST_WAITS = 80;

const REPLIES = 0;
const BROKEN = 1;

/** One of a pair. It can be sent to another thread, with its port among what is transferred. */
export interface SyncPort {
  port: MessagePort;
  signals: Int32Array;
}

interface NumberedText {
  number: number;
  text: string;
}

export function createSyncPorts(): [SyncPort, SyncPort] {
  const { port1, port2 } = new MessageChannel();
  const signals = new Int32Array(new SharedArrayBuffer(8));
  return [
    { port: port1, signals },
    { port: port2, signals },
  ];
}

function wakeCaller(signals: Int32Array): void {
  Atomics.add(signals, REPLIES, 1);
  Atomics.notify(signals, REPLIES);
}

/** From either end. Whoever waits for a reply, now or later, gets a `HostLost`. */
export function disconnect({ signals }: SyncPort): void {
  Atomics.store(signals, BROKEN, 1);
  wakeCaller(signals);
}

export function blockingCaller(syncPort: SyncPort, name: string): Line {
  const { port, signals } = syncPort;
  let sent = 0;
  const replyTo = (number: number): string => {
    for (let waits = 0; waits < MOST_WAITS; ) {
      const rung = Atomics.load(signals, REPLIES);
      const letter: NumberedText | undefined = receiveMessageOnPort(port)?.message;
      // An earlier call may have been given up, when another host failed.
      if (letter?.number === number) return letter.text;
      if (letter) continue;
      if (Atomics.load(signals, BROKEN) === 1) throw new HostLost(`${name} has stopped.`);
      if (Atomics.wait(signals, REPLIES, rung, WAIT_MS) === 'timed-out') waits++;
    }
    disconnect(syncPort);
    throw new HostLost(`${name} has not answered for ${(MOST_WAITS * WAIT_MS) / 1000} seconds.`);
  };
  return (text) => {
    const number = sent++;
    port.postMessage({ number, text } satisfies NumberedText);
    return () => replyTo(number);
  };
}

/** `serve` gives the reply to the function that it is passed. */
export function answerCalls(
  { port, signals }: SyncPort,
  serve: (text: string, reply: (text: string) => void) => void,
): void {
  port.on('message', ({ number, text }: NumberedText) =>
    serve(text, (reply) => {
      port.postMessage({ number, text: reply } satisfies NumberedText);
      wakeCaller(signals);
    }),
  );
}

/** For a thread that only passes calls on, and must not wait. A call that gets no reply never settles. */
export function asyncCaller({ port }: SyncPort): (text: string) => Promise<string> {
  const awaited = new Map<number, (text: string) => void>();
  let sent = 0;
  port.on('message', ({ number, text }: NumberedText) => {
    awaited.get(number)?.(text);
    awaited.delete(number);
  });
  return (text) =>
    new Promise((resolve) => {
      awaited.set(sent, resolve);
      port.postMessage({ number: sent++, text } satisfies NumberedText);
    });
}
