import type { Kysely } from 'kysely';

/** Yes and no are 1 and 0. Moments are ISO 8601 text in UTC. */
export interface Tables {
  accounts: { name: string; password_hash: string; game_master: number; created_at: string };
  tokens: { hash: string; account: string; expires_at: string };
  /** `until` is null for one that lasts until it is lifted. */
  sanctions: { account: string; kind: 'mute' | 'ban'; until: string | null };
  /** Console lines, numbered as they ended. `outcome` is `ok`, or the code of the refusal. */
  audit: {
    number: number;
    at: string;
    who: string;
    via: string;
    address: string | null;
    line: string;
    outcome: string;
  };
  /** What players have reported of each other. `lines` is JSON, and `closed_at` is null while it is open. */
  reports: {
    number: number;
    at: string;
    reporter: string;
    reporter_account: string;
    reported: string;
    reported_account: string;
    lines: string;
    closed_at: string | null;
  };
  /**
   * Each hour's trades in each item, only ever added to. `tick` is that of the `MARKET_HOUR` event, `hour` is by the
   * realm's clock, and `zen` is what was paid for all `count` pieces.
   */
  price_history: { tick: number; item: string; hour: string; count: number; zen: number; low: number; high: number };
  /** Only ever added to. `at` is by the realm's clock, and `details` is JSON. */
  chronicle: { id: number; at: string; kind: string; details: string };
  /** The characters and guilds that each entry is about, in lower case. */
  chronicle_names: { name: string; entry: number };
  /** Only ever added to. `ended_at` is by the realm's clock, and `report` is JSON. */
  battle_reports: { number: number; ended_at: string; report: string };
  /** A projection, for operators to query. The snapshot is what is loaded. */
  characters: {
    id: number;
    name: string;
    account: string | null;
    bot: number;
    online: number;
    faction: string;
    class: string;
    profession: string;
    level: number;
    experience: number;
    zen: number;
    map: string;
    x: number;
    y: number;
    /** JSON. */
    bag: string;
    /** JSON. */
    gear: string;
  };
  /** A projection like `characters`; `blocks` is JSON. */
  day_plans: { character: number; date: string; blocks: string };
  /** Projections too. */
  parties: { id: number; leader: number; bot_order: string };
  party_members: { character: number; party: number };
  /** `marks` is null unless it is registered for the siege, and `items` is JSON. */
  guilds: {
    id: number;
    name: string;
    alliance: number;
    zen: number;
    items: string;
    marks: number | null;
    side: string | null;
  };
  guild_members: { character: number; guild: number; rank: string };
  /** One row. */
  siege: {
    state: string;
    owner: number | null;
    shop_tax: number;
    repairs_tax: number;
    hunt_fee: number;
    hunt_open: number;
    treasury: number;
  };
  structures: {
    kind: string;
    number: number;
    open: number;
    health: number;
    defense_level: number;
    life_level: number;
    regen_level: number;
  };
  /** The newest, which is loaded, and the one before it, from which `muster replay` starts. */
  snapshot: {
    serial: number;
    format: number;
    tick: number;
    saved_at: string;
    /** Gzipped JSON. */
    state: Uint8Array;
    /** The first entry of the journal that it does not cover, and the trace of the ticks that it does. */
    next_entry: number;
    trace: number;
    /** A digest of the program and the pack, and the settings as JSON, under which the journal goes on from it. */
    build: string;
    settings: string;
    /** The run whose journal goes on from it. Null if no more has happened, as after a clean stop, and in format 1. */
    run: string | null;
  };
  /**
   * One row: what the realm last ran with. `pack_root` is the pack's folder among `pack_files`, and `plugins` is JSON.
   */
  sources: { pack: string | null; pack_root: string | null; plugins: string; config: string | null };
  pack_files: { path: string; contents: Uint8Array };
  /** In a file of its own, so that no tick waits for a snapshot to be written. */
  journal: {
    entry: number;
    /** The tick that takes `inputs`, which is JSON. Those up to `last_tick` take none, unless a later entry says so. */
    tick: number;
    last_tick: number;
    /** Of the ticks before it. */
    trace: number;
    inputs: string;
  };
  /**
   * Beside the journal: what people, guilds and the castle hold after a tick of that entry that changed it, as JSON.
   */
  journal_holdings: { entry: number; tick: number; changes: string };
  /** Beside it too: a random name for each start. It shows that this is the journal that a snapshot expects. */
  journal_runs: { run: string };
  /** Only in a backup: the operator's own files. */
  backup_files: { name: string; contents: Uint8Array };
}

export type Database = Kysely<Tables>;
