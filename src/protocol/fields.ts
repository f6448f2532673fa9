// The fields that commands are made of, with the limits on what a player may send.
import { z } from 'zod';
import { MAX_MAP_SIDE } from '../content/world-map.ts';

export const MAX_CHAT_LENGTH = 240;

export const MOST_ZEN = 1_000_000_000_000;

export const MOST_IN_A_DEAL = 999;

export const coordinateField = z
  .int()
  .min(0)
  .max(MAX_MAP_SIDE - 1);

export const entityField = z.int().positive();

export const idField = z.string().min(1).max(80);

export const nameField = z.string().max(40);

export const countField = z.int().min(1).max(MOST_IN_A_DEAL);

export const zenField = z.int().min(0).max(MOST_ZEN);

export const goodsFields = {
  zen: zenField,
  items: z.array(z.strictObject({ item: idField, count: countField })).max(8),
};

/** The Zen that the player was shown, with any tax. The command is refused if it now costs something else. */
export const priceField = zenField.optional();
