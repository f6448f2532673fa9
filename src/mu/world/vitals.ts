// The player's own health, mana, experience and money.
import { MAX_MANA } from '../../rules/gear.ts';
import { experienceToLeave } from '../../rules/levels.ts';
import { statusOf } from '../characters.ts';
import { mapNumberOf } from '../numbers.ts';
import { type Feature, on, type Stay } from '../stay.ts';
import { C2S, S2C } from '../wire/packets.ts';

/** Characters have no attributes here. With this much of each, a client lets them wear and cast all that they own. */
const ATTRIBUTE = 1000;
/** A client checks these points before it casts, and the realm has none. */
export const ABILITY_POINTS = 1000;
const NORMAL_HERO = 3;
const MOST_MONEY = 2_000_000_000;
const MOST_EXPERIENCE_IN_A_PACKET = 0xffff;

/** A client draws its bar by this curve of its own. */
function experienceAtStartOf(level: number): number {
  return 10 * (level + 8) * (level - 1) ** 2;
}

/** As far along MU's curve as the character is along ours. */
export function experienceOf({ self: { level }, view }: Stay): number {
  const share = view.self.experience / Math.max(1, experienceToLeave(level));
  return Math.round(experienceAtStartOf(level) * (1 - share) + experienceAtStartOf(level + 1) * share);
}

export function moneyOf({ view }: Stay): number {
  return Math.min(MOST_MONEY, view.self.zen);
}

function introduce(stay: Stay): void {
  const { self, view } = stay;
  stay.send(S2C.CharacterInformation, {
    x: self.x,
    y: self.y,
    mapId: mapNumberOf(stay.numbers, view.map),
    currentExperience: experienceOf(stay),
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
    money: moneyOf(stay),
    heroState: NORMAL_HERO,
    status: statusOf(stay.typist),
  });
}

export function vitals(stay: Stay): Feature {
  const measure = (): Record<'level' | 'health' | 'maxHealth' | 'mana' | 'money' | 'experience', number> => {
    const { level, health, maxHealth } = stay.self;
    return {
      level,
      health,
      maxHealth,
      mana: Math.round(stay.view.self.mana),
      money: moneyOf(stay),
      experience: experienceOf(stay),
    };
  };
  let told = measure();
  return {
    handlers: [
      on(C2S.IncreaseCharacterStatPoint, ({ statType }) =>
        stay.send(S2C.CharacterStatIncreaseResponse, { attribute: statType }),
      ),
    ],
    show(_scene, before) {
      if (!before) return introduce(stay);
      const [was, now] = [told, measure()];
      told = now;
      const killedObjectId = stay.objects.of(stay.self.target ?? stay.self.id);
      for (let left = now.experience - was.experience; left > 0; left -= MOST_EXPERIENCE_IN_A_PACKET) {
        stay.send(S2C.ExperienceGained, { killedObjectId, addedExperience: left });
      }
      if (now.level !== was.level) {
        const maxima = { maximumHealth: now.maxHealth, maximumMana: MAX_MANA, maximumAbility: ABILITY_POINTS };
        stay.send(S2C.CharacterLevelUpdate, { level: now.level, ...maxima });
      }
      if (now.maxHealth !== was.maxHealth) stay.send(S2C.MaximumHealthAndShield, { health: now.maxHealth });
      if (now.health !== was.health) stay.send(S2C.CurrentHealthAndShield, { health: now.health });
      if (now.mana !== was.mana) stay.send(S2C.CurrentManaAndAbility, { mana: now.mana, ability: ABILITY_POINTS });
      if (now.money !== was.money) stay.send(S2C.InventoryMoneyUpdate, { money: now.money });
    },
  };
}
