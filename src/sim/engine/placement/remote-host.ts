// A host at the other end of a line, and what serves it there. Calls and results travel as JSON.
import type { ZoneSpec } from '../../zone/opening.ts';
import type { RuntimeState, ZoneOutput } from '../zone-runtime.ts';
import type { ByZone, Host, Moment, Pending, Round } from './host.ts';
import type { Query, QueryArgument, QueryResult } from './queries.ts';

/** Carries a text there, and the reply back. Waiting for the reply throws a `HostLost` if there is none. */
export type Line = (text: string) => Pending<string>;

type Call =
  | { type: 'open'; spec: ZoneSpec }
  | { type: 'adopt'; state: RuntimeState; moment: Moment }
  | { type: 'release'; zone: string }
  | { type: 'step'; round: Round }
  | { type: 'ask'; query: Query; argumentsByZone: ByZone<QueryArgument<Query>> };

type Reply<T> = { result: T } | { fault: string };

export class RemoteHost implements Host {
  readonly name: string;
  readonly #line: Line;

  constructor(name: string, line: Line) {
    this.name = name;
    this.#line = line;
  }

  open(spec: ZoneSpec): void {
    this.#call({ type: 'open', spec })();
  }

  adopt(state: RuntimeState, moment: Moment): void {
    this.#call({ type: 'adopt', state, moment })();
  }

  release(zone: string): RuntimeState {
    return this.#call<RuntimeState>({ type: 'release', zone })();
  }

  step(round: Round): Pending<ByZone<ZoneOutput>> {
    return this.#call({ type: 'step', round });
  }

  ask<Q extends Query>(query: Q, argumentsByZone: ByZone<QueryArgument<Q>>): Pending<ByZone<QueryResult<Q>>> {
    return this.#call({ type: 'ask', query, argumentsByZone });
  }

  /** The same build is at both ends, which is what vouches for the types. */
  #call<T>(call: Call): Pending<T> {
    const pending = this.#line(JSON.stringify(call));
    return () => {
      const reply: Reply<T> = JSON.parse(pending());
      if ('fault' in reply) throw new Error(`On ${this.name}: ${reply.fault}`);
      return reply.result;
    };
  }
}

function carryOut(host: Host, call: Call): unknown {
  switch (call.type) {
    case 'open':
      return host.open(call.spec);
    case 'adopt':
      return host.adopt(call.state, call.moment);
    case 'release':
      return host.release(call.zone);
    case 'step':
      return host.step(call.round)();
    case 'ask':
      return host.ask(call.query, call.argumentsByZone)();
  }
}

/** Gives the reply to what a `RemoteHost` has sent. */
export function serveCall(host: Host, text: string): string {
  try {
    return JSON.stringify({ result: carryOut(host, JSON.parse(text)) });
  } catch (error) {
    return JSON.stringify({ fault: error instanceof Error ? error.stack : String(error) });
  }
}
