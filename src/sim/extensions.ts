// What features add to the server's types, as `protocol/extensions.ts` does for those that the browser shares.

// Registries: each feature adds one entry, under its own name.
export interface Notices {}
export interface Concerns {}
export interface Steps {}
export interface Holdings {}

// Stored records: each feature adds the fields of its state.
export interface MemberFields {}
export interface RealmFields {}
export interface ZoneFields {}
export interface StructureFields {}
export interface PilotFields {}
export interface SharedFields {}
export interface OrdersFields {}
export interface BotRecordFields {}
export interface PlannerFields {}

// What is rebuilt from the state on loading, such as an index.
export interface ZoneParts {}
export interface RealmParts {}

/** What the realm tells a new annex of its map. */
export interface ZoneSpecFields {}
export interface ResidentFields {}
export interface InspectionFields {}

/** By name: what a query of a zone takes, and what it gives. */
export interface FeatureQueries {}

// Hooks that features offer to those that depend on them.
export interface FeatureZoneHooks {}
export interface FeatureRealmHooks {}
export interface FeaturePilotHooks {}
export interface FeaturePlannerHooks {}
