// All in tiles.

/** For looting, gathering and stepping through a portal. */
export const TOUCH_RANGE = 2;
/** For vendors, ferries and taxis. */
export const SERVICE_RANGE = 4;
/** From a ghost to its corpse, or to a graveyard. */
export const RESURRECT_RANGE = 5;
/** How far `say` and emotes carry. */
export const EARSHOT = 15;

export const WALK_TILES_PER_SECOND = 3;
export const GHOST_TILES_PER_SECOND = 4.5;

export const FLIGHT_TILES_PER_SECOND = 7;
