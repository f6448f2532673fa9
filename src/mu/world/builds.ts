// A MU client has no window for specialisations and talents, so it is told of them in notices.
import { entryOf } from '../../content/content.ts';
import { hasChosenSpec, openRowsOf } from '../../features/builds/rules.ts';
import type { GameEvent } from '../../protocol/events.ts';
import { specsOf } from '../../rules/builds.ts';
import { packText } from '../mapping/pack-text.ts';
import type { Translator, WorldContext } from '../session/world-context.ts';

const WORDS = {
  en: {
    type: 'Type',
    learned: 'You learn',
    spec: 'Your specialisation',
    talent: 'Your new talent',
    abilities: 'Your abilities',
    open: 'You have a choice to make. Type /build',
  },
  de: {
    type: 'Tippe',
    learned: 'Du lernst',
    spec: 'Deine Spezialisierung',
    talent: 'Dein neues Talent',
    abilities: 'Deine Fähigkeiten',
    open: 'Du hast eine offene Wahl. Tippe /build',
  },
};

function hasOpenChoice({ content, self, view }: WorldContext): boolean {
  const lacksSpec = specsOf(content, self.class).length > 1 && !hasChosenSpec(content, self);
  return lacksSpec || openRowsOf(content, { ...self, talents: view.self.talents }).length > 0;
}

function noticesOf(world: WorldContext, event: GameEvent): string[] {
  const { content, numbers, self } = world;
  const words = WORDS[world.activePlayer.language];
  const nameOf = (table: 'specs' | 'talents', id: string): string =>
    packText(world, content[table].get(id)?.name ?? id);
  const offer = (command: 'spec' | 'talent', id: string): string => {
    const { name, description } = command === 'spec' ? entryOf(content.specs, id) : entryOf(content.talents, id);
    return `${words.type} /${command} ${id} - ${packText(world, name)}: ${packText(world, description)}`;
  };
  // One with no number is missing from the client's list of skills.
  const ability = (id: string): string =>
    packText(world, entryOf(content.abilities, id).name) + (numbers.skills[id] === undefined ? ` (/cast ${id})` : '');
  const whatNext = (): string[] => (hasOpenChoice(world) ? [words.open] : []);
  switch (event.type) {
    case 'SPEC_CHOSEN':
      return [`${words.spec}: ${nameOf('specs', event.spec)}`, ...whatNext()];
    case 'TALENT_CHOSEN':
      return [`${words.talent}: ${nameOf('talents', event.talent)}`, ...whatNext()];
    case 'LEARNED':
      return [
        ...event.abilities.map(
          (id) => `${words.learned} ${ability(id)}: ${packText(world, entryOf(content.abilities, id).description)}`,
        ),
        ...event.talents.map((id) => offer('talent', id)),
      ];
    case 'BUILD_LISTED': {
      const hasChosen = hasChosenSpec(content, self);
      // The log shows only a few lines, so the talents come a row at a time, and after the specialisation.
      const levelOf = (id: string): number => entryOf(content.talents, id).level;
      const row = event.talents.filter((id) => levelOf(id) === Math.min(...event.talents.map(levelOf)));
      const offersRow = row.length > 0 && (hasChosen || event.specs.length <= 1);
      const others = event.specs.filter((id) => !hasChosen || id !== event.spec);
      return [
        ...(event.spec ? [`${words.spec}: ${nameOf('specs', event.spec)}`] : []),
        `${words.abilities}: ${event.abilities.map(ability).join(', ')}`,
        ...(offersRow ? row.map((id) => offer('talent', id)) : others.map((id) => offer('spec', id))),
      ];
    }
    default:
      return [];
  }
}

export function builds(world: WorldContext): Translator {
  return {
    handlers: [],
    show({ events }, before) {
      if (!before && hasOpenChoice(world)) world.notice(WORDS[world.activePlayer.language].open);
      for (const event of events) for (const text of noticesOf(world, event)) world.notice(text);
    },
  };
}
