import { EMPTY } from '../../../kernel/empty.ts';
import { within } from '../../../kernel/geometry.ts';
import { ask, notify } from '../../../kernel/hooks.ts';
import { ticks } from '../../../kernel/time.ts';
import { NO_GOAL, NOBODY } from '../../../protocol/bodies.ts';
import { auraOf, setAuras } from '../../../rules/condition.ts';
import { bossPhaseOf, isBoss } from '../../../rules/ranks.ts';
import { swing } from '../combat/attack.ts';
import { keepPulse } from '../combat/pulse.ts';
import { kindOf } from '../combat/sides.ts';
import { chooseVictim } from '../combat/threat.ts';
import { takeUnclaimedLoot } from '../goods/unclaimed-loot.ts';
import { advance, closeIn, headFor } from '../movement/walking.ts';
import { type Fighter, type Monster, SUMMONED } from '../state.ts';
import type { Zone } from '../zone.ts';
import { respawn } from './spawning.ts';

/** It gives up when it is farther than this from where the chase began. */
const LEASH = 18;
const LEASH_IN_A_COPY = 40;
const BLOW_SECONDS = 2;
const RECONSIDERS_EVERY = ticks(0.5);

const MODES: Record<Monster['mode'], (zone: Zone, monster: Monster) => void> = {
  idle(zone, monster) {
    if (zone.bodies.headcountAround(monster) > 0) behave(zone, monster);
    advance(zone, monster);
  },
  chase(zone, monster) {
    const victim = within(monster, monster.home, zone.state.copy ? LEASH_IN_A_COPY : LEASH)
      ? (ask(zone.hooks.preyOf, zone, monster) ?? chooseVictim(zone, monster))
      : undefined;
    if (!victim) return giveUp(zone, monster);
    monster.target = victim.id;
    const { range, visual, mechanics, phases } = kindOf(zone, monster);
    if (closeIn(zone, monster, victim, range)) {
      if (mechanics.length + phases.length > 0) workMechanics(zone, monster, victim);
      swing(zone, monster, victim, { range, visual, seconds: BLOW_SECONDS });
    }
    if (!advance(zone, monster)) return giveUp(zone, monster);
    zone.bodies.wake(monster, zone.tick + RECONSIDERS_EVERY);
  },
  return(zone, monster) {
    if (!advance(zone, monster)) zone.bodies.move(monster, monster.home.x, monster.home.y);
    if (monster.goal !== NO_GOAL) return;
    monster.mode = 'idle';
    monster.health = monster.maxHealth;
    zone.bodies.wake(monster);
  },
  corpse(zone, monster) {
    // In a copy, it lies until it is looted.
    if (zone.state.copy && monster.spoils.length > 0) return;
    if (zone.tick >= monster.dueAt) {
      if (isBoss(kindOf(zone, monster)))
        for (const delivery of takeUnclaimedLoot(zone.state.ledger, [monster]))
          zone.outbox.messages.push({ type: 'undelivered', ...delivery });
      monster.mode = 'gone';
      monster.spoils = [];
      // Long enough for everyone to see it go before it is back.
      monster.respawnAt = Math.max(monster.respawnAt, zone.tick + ticks(1));
    }
    zone.bodies.wake(monster, monster.mode === 'gone' ? monster.respawnAt : monster.dueAt);
  },
  gone(zone, monster) {
    if (zone.tick >= monster.respawnAt) respawn(zone, monster);
    else zone.bodies.wake(monster, monster.respawnAt);
  },
};

export function attendMonster(zone: Zone, monster: Monster): void {
  keepPulse(zone, monster);
  MODES[monster.mode](zone, monster);
}

function behave(zone: Zone, monster: Monster): void {
  const { behaviour } = kindOf(zone, monster);
  const seconds = zone.rules.behaviours.get(behaviour)?.idle?.(zone, monster) ?? null;
  if (seconds !== null) zone.bodies.wake(monster, zone.tick + ticks(seconds));
}

function workMechanics(zone: Zone, monster: Monster, victim: Fighter): void {
  if (auraOf(monster, 'stun')) return;
  notify(zone.hooks.usingMechanics, zone, monster);
  const kind = kindOf(zone, monster);
  kind.mechanics.forEach((terms, index) => {
    if (zone.tick < (monster.mechanicsAt[index] ?? 0)) return;
    monster.mechanicsAt[index] = zone.tick + ticks(terms.everySeconds);
    if (terms.phases && !terms.phases.includes(bossPhaseOf(kind, monster))) return;
    zone.rules.mechanics.get(terms.type)?.(zone, monster, victim, terms);
  });
}

function giveUp(zone: Zone, monster: Monster): void {
  if (monster.spawn === SUMMONED) {
    zone.bodies.remove(monster);
    return;
  }
  monster.mode = 'return';
  monster.power = monster.calmPower;
  monster.foes = [];
  monster.credits = [];
  setAuras(zone.content, monster, EMPTY);
  monster.target = NOBODY;
  monster.fightingUntil = 0;
  headFor(zone, monster, monster.home);
  zone.bodies.wake(monster);
}
