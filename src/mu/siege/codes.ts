// Numbers that several of the siege's packets share.
import type { FittingKind } from '../../content/schema/siege.ts';
import { SIDES, type Side } from '../../features/siege/protocol/sides.ts';
import type { EntityView } from '../../protocol/views.ts';
import type { Codes } from '../guild/results.ts';
import type { WorldContext } from '../session/world-context.ts';

export const NOT_AUTHORIZED = 2;

export const UNAUTHORIZED: Codes = {
  'no-guild': NOT_AUTHORIZED,
  'not-owner': NOT_AUTHORIZED,
  'not-officer': NOT_AUTHORIZED,
  'not-master': NOT_AUTHORIZED,
  'not-defender': NOT_AUTHORIZED,
};

/** 0 is none. */
export function sideCode(side: Side | null): number {
  return side ? SIDES.indexOf(side) + 1 : 0;
}

export function fittingKindOf({ content }: WorldContext, entity: EntityView): FittingKind | undefined {
  return entity.kind === 'fitting' ? content.siege?.fittings[entity.fitting] : undefined;
}
