import type { Point } from '../kernel/geometry.ts';
import { NEVER } from '../kernel/time.ts';
import { type Body, NO_GOAL, NOBODY } from '../protocol/bodies.ts';
import type { Stats } from './gear.ts';

/** Alive, unhurt and at rest. Once it is extended, it goes into a zone as a `shaped` copy. */
export function newBody(id: number, at: Point, level: number, stats: Stats): Body {
  return {
    id,
    x: at.x,
    y: at.y,
    facing: 1,
    phase: 0,
    wakeAt: NEVER,
    life: 'alive',
    level,
    health: stats.health,
    maxHealth: stats.health,
    power: stats.power,
    goal: NO_GOAL,
    path: [],
    strideEnds: 0,
    pace: null,
    target: NOBODY,
    stance: 'peace',
    strikeAt: 0,
    fightingUntil: 0,
    auras: [],
    pulseAt: NEVER,
  };
}
