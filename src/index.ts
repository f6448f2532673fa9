// The public API. Whatever is exported here is promised to stay.

export type { AgentView, Observation } from './game/agents/observations.ts';
export type { BotMind, Context, Plan, Plugin, RealmContext, ZoneContext, ZoneLook } from './plugins/api.ts';
export type { PlayerCommand as Command } from './protocol/commands.ts';
export type { GameEvent } from './protocol/events.ts';
export type { Answer } from './protocol/refusals.ts';
export type { EntityView, View } from './protocol/views.ts';
export type { PluginText, WindowBlock } from './protocol/windows.ts';
export type { Person } from './protocol/zone-tools.ts';
export { RealmClient } from './remote/realm-client.ts';
export { createEnv, type Env, type EnvOptions } from './server/agents/env.ts';
export type { AgentResult, ResetRequest, StepRequest, StepResult } from './server/agents/requests.ts';
export { createRealm, type Realm } from './server/headless/headless-realm.ts';
export type { Report } from './server/headless/report.ts';
export { type Observer, simulate } from './server/headless/simulate.ts';
export type { RealmOptions, ServerOptions, SimulationOptions } from './server/options.ts';
export { type RunningRealm, startRealm } from './server/start-realm.ts';
