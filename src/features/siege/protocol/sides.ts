import { z } from 'zod';

export const ATTACKING_SIDES = ['Attack1', 'Attack2', 'Attack3'] as const;
export const SIDES = ['Defense', ...ATTACKING_SIDES] as const;
export type Side = (typeof SIDES)[number];

export const sideSchema = z.enum(SIDES);
