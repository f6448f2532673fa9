// What features add to the protocol. A feature's `protocol.ts` merges its part into these with `declare module`,
// so the core's types include every feature, and the core imports none.

/** The union of what all features have added to one of the registries below. */
export type AnyOf<Registry> = Registry[keyof Registry];

// Registries: each feature adds one entry, under its own name.
export interface Commands {}
export interface InternalCommands {}
export interface Events {}
export interface Refusals {}
export interface Messages {}
export interface Inputs {}
export interface Channels {}
export interface TaskKinds {}
export interface ZenCauses {}
/** Messages from the server that answer a player's question. */
export interface Answers {}

// Records: each feature adds fields.
export interface CharacterFields {}
export interface CharacterViewFields {}
export interface StructureViewFields {}
export interface SelfViewFields {}
export interface ViewFields {}
