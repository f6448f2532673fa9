// What abilities, talents, auras, gear and mechanics name must exist.
import type { PluginCard } from '../../content.ts';
import { type Condition, type Effect, isAuraKind, type Passive } from '../../schema/effects.ts';
import type { Draft } from '../draft/draft.ts';
import type { Located, Origin } from '../files/origin.ts';
import { quote } from '../problems.ts';
import { adviceOn } from '../suggestion.ts';

const NEED_AN_AURA = ['dispel', 'purge', 'swap'];

class Checker {
  readonly #draft: Draft;
  readonly #added: string[];

  constructor(draft: Draft, plugins: readonly PluginCard[]) {
    this.#draft = draft;
    this.#added = plugins.flatMap(({ effects }) => effects);
  }

  aura(id: string | undefined, origin: Origin): void {
    if (id !== undefined && !isAuraKind(id)) this.#draft.auras.expect(id, origin);
  }

  condition(condition: Condition | undefined, origin: Origin): void {
    for (const key of ['has', 'lacks', 'targetHas', 'targetLacks'] as const)
      this.aura(condition?.[key], origin.at(key));
  }

  effects(effects: readonly Effect[], list: Origin): void {
    for (const [index, effect] of effects.entries()) {
      const origin = list.at(index);
      this.condition(effect.when, origin.at('when'));
      if (effect.type === 'aura') this.aura(effect.aura, origin.at('aura'));
      if (effect.type === 'consume') this.#draft.auras.expect(effect.aura, origin.at('aura'));
      if ('perStack' in effect) this.aura(effect.perStack, origin.at('perStack'));
      if (effect.type === 'refresh') this.#draft.abilities.expect(effect.ability, origin.at('ability'));
      if (effect.type !== 'plugin' || this.#added.includes(effect.effect)) continue;
      const advice = adviceOn(effect.effect, this.#added);
      origin.at('effect').report(`there is no effect ${quote(effect.effect)}, unless a --plugin adds it${advice}`);
    }
  }

  triggers({ triggers }: Passive, owner: Origin): void {
    for (const [index, { ability, when, effects }] of triggers.entries()) {
      const origin = owner.at('triggers', index);
      if (ability !== undefined) this.#draft.abilities.expect(ability, origin.at('ability'));
      this.condition(when, origin.at('when'));
      this.effects(effects, origin.at('effects'));
    }
  }

  owner({ value, origin }: Located<{ class: string; spec?: string | null }>): void {
    const { classes, specs } = this.#draft;
    classes.expect(value.class, origin.at('class'));
    if (!value.spec) return;
    specs.expect(value.spec, origin.at('spec'));
    const other = specs.values().find((spec) => spec.id === value.spec && spec.class !== value.class);
    if (other) origin.at('spec').report(`is a specialisation of the class ${quote(other.class)}`);
  }
}

export function checkBuilds(draft: Draft, plugins: readonly PluginCard[]): void {
  const check = new Checker(draft, plugins);
  const { specs, abilities, talents, auras, items, monsters } = draft;
  for (const table of [specs, abilities, talents]) for (const entry of table.entries()) check.owner(entry);
  for (const table of [specs, talents, auras])
    for (const { value, origin } of table.entries()) check.triggers(value, origin);
  for (const { value, origin } of items.entries())
    if (value.kind === 'buff') auras.expect(value.aura, origin.at('aura'));
  for (const { value, origin } of abilities.entries()) {
    check.condition(value.requires, origin.at('requires'));
    check.effects(value.effects, origin.at('effects'));
    for (const [index, { when }] of value.hints?.entries() ?? [])
      check.condition(when, origin.at('hints', index, 'when'));
    if (value.target === 'party' && value.radius === 0) origin.at('radius').report('is needed for the target "party"');
  }
  for (const { value, origin } of talents.entries()) {
    for (const [index, { ability, effects }] of value.changes.entries()) {
      abilities.expect(ability, origin.at('changes', index, 'ability'));
      check.effects(effects, origin.at('changes', index, 'effects'));
    }
  }
  for (const { value, origin } of items.entries()) {
    if (value.kind !== 'gear') continue;
    check.triggers(value, origin);
    if (value.boss !== undefined) monsters.expect(value.boss, origin.at('boss'));
  }
  const replaced = plugins.flatMap(({ mechanics }) => mechanics);
  for (const { value, origin } of monsters.entries()) {
    for (const [index, { type, aura, phases = [] }] of value.mechanics.entries()) {
      const at = origin.at('mechanics', index);
      if (aura !== undefined) auras.expect(aura, at.at('aura'));
      else if (NEED_AN_AURA.includes(type) && !replaced.includes(type)) at.at('aura').report('is missing');
      // A hazard that has an aura is over as soon as nobody bears it.
      if (aura !== undefined && !NEED_AN_AURA.includes(type) && !replaced.includes(type))
        at.at('aura').report('is only for "dispel", "purge" and "swap"');
      if (phases.some((phase) => phase > value.phases.length + 1))
        at.at('phases').report(`the monster has no phase after phase ${value.phases.length + 1}`);
    }
  }
}
