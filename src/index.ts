// The public API. Whatever is exported here is promised to stay.

export { type Answer, type Frame, type NewCharacter, RealmClient } from './remote/realm-client.ts';
export type { Report } from './server/headless/report.ts';
export { type Observer, simulate } from './server/headless/simulate.ts';
export type { ServerOptions, SimulationOptions } from './server/options.ts';
export { type RunningRealm, startRealm } from './server/start-realm.ts';
