// The player's own health, mana, experience and money.

import { MAX_MANA } from '../../rules/gear.ts';
import { experienceToLeave } from '../../rules/levels.ts';
import { mapNumberOf } from '../mapping/numbers.ts';
import { OWN_ID } from '../mapping/object-ids.ts';
import { statusOf } from '../session/character-screen.ts';
import { on, type Translator, type WorldContext } from '../session/world-context.ts';
import { EXTENDED_S2C } from '../wire/packets/extended.ts';
import { C2S, S2C } from '../wire/packets.ts';

/**
 * Muster's characters have no attributes. With this much of each, a client lets them wear and cast all that they own.
 */
const ATTRIBUTE = 1000;
/** A client checks these points before it casts, and the realm has none. */
export const ABILITY_POINTS = 1000;
const NORMAL_HERO = 3;
export const MOST_MONEY = 2_000_000_000;
const MOST_EXPERIENCE_IN_A_PACKET = 0xffff;

/** A client draws its bar by this curve of its own. */
function experienceAtStartOf(level: number): number {
  return 10 * (level + 8) * (level - 1) ** 2;
}

/** As far along MU's curve as the character is along ours. */
export function experienceOf({ self: { level }, view }: WorldContext): number {
  const share = view.self.experience / Math.max(1, experienceToLeave(level));
  return Math.round(experienceAtStartOf(level) * (1 - share) + experienceAtStartOf(level + 1) * share);
}

/** A client shows what is offered in a trade as gone from the purse. */
export function moneyOf({ view: { self } }: WorldContext): number {
  return Math.min(MOST_MONEY, self.zen - (self.barter?.offer.zen ?? 0));
}

function introduce(world: WorldContext): void {
  const { self, view } = world;
  world.send(S2C.CharacterInformation, {
    x: self.x,
    y: self.y,
    mapId: mapNumberOf(world.numbers, view.map),
    currentExperience: experienceOf(world),
    experienceForNextLevel: experienceAtStartOf(self.level + 1),
    strength: ATTRIBUTE,
    agility: ATTRIBUTE,
    vitality: ATTRIBUTE,
    energy: ATTRIBUTE,
    currentHealth: self.health,
    maximumHealth: self.maxHealth,
    currentMana: view.self.mana,
    maximumMana: MAX_MANA,
    currentAbility: ABILITY_POINTS,
    maximumAbility: ABILITY_POINTS,
    money: moneyOf(world),
    heroState: NORMAL_HERO,
    status: statusOf(world.activePlayer),
  });
}

type Vitals = Record<'level' | 'health' | 'maxHealth' | 'mana' | 'money' | 'experience', number>;

function tellExperience({ dialect, send, objects, self }: WorldContext, gained: number): void {
  const killedObjectId = objects.of(self.target ?? self.id);
  if (!dialect.isExtended)
    for (let left = gained; left > 0; left -= MOST_EXPERIENCE_IN_A_PACKET)
      send(S2C.ExperienceGained, { killedObjectId, addedExperience: left });
  else if (gained > 0)
    send(EXTENDED_S2C.ExperienceGained, { killedObjectId, killerObjectId: OWN_ID, addedExperience: gained });
}

function tellHealthAndMana({ dialect, send }: WorldContext, was: Vitals, { health, maxHealth, mana }: Vitals): void {
  const ability = ABILITY_POINTS;
  if (dialect.isExtended) {
    if (maxHealth !== was.maxHealth) send(EXTENDED_S2C.MaximumStats, { health: maxHealth, mana: MAX_MANA, ability });
    if (health !== was.health || mana !== was.mana) send(EXTENDED_S2C.CurrentStats, { health, mana, ability });
    return;
  }
  if (maxHealth !== was.maxHealth) send(S2C.MaximumHealthAndShield, { health: maxHealth });
  if (health !== was.health) send(S2C.CurrentHealthAndShield, { health });
  if (mana !== was.mana) send(S2C.CurrentManaAndAbility, { mana, ability });
}

export function vitals(world: WorldContext): Translator {
  const measure = (): Vitals => {
    const { level, health, maxHealth } = world.self;
    return {
      level,
      health,
      maxHealth,
      mana: Math.round(world.view.self.mana),
      money: moneyOf(world),
      experience: experienceOf(world),
    };
  };
  let told = measure();
  return {
    handlers: [
      on(C2S.IncreaseCharacterStatPoint, ({ statType }) =>
        world.send(S2C.CharacterStatIncreaseResponse, { attribute: statType }),
      ),
    ],
    show(_scene, before) {
      if (!before) return introduce(world);
      const [was, now] = [told, measure()];
      told = now;
      tellExperience(world, now.experience - was.experience);
      if (now.level !== was.level) {
        const maxima = { maximumHealth: now.maxHealth, maximumMana: MAX_MANA, maximumAbility: ABILITY_POINTS };
        world.send(S2C.CharacterLevelUpdate, { level: now.level, ...maxima });
      }
      tellHealthAndMana(world, was, now);
      if (now.money !== was.money) world.send(S2C.InventoryMoneyUpdate, { money: now.money });
    },
  };
}
