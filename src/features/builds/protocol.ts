import { z } from 'zod';
import { command, idField } from '../../protocol/fields.ts';

export const buildCommandSchema = z.discriminatedUnion('type', [
  command('spec', 'Chooses a specialisation. Any choice after the first needs a trainer within reach.', {
    spec: idField,
  }),
  command('talent', 'Chooses a talent. To replace another of its level needs a trainer within reach.', {
    talent: idField,
  }),
  command('build', 'Says what one has chosen and may choose, as an event.', {}),
]);

export type BuildEvent =
  | { type: 'SPEC_CHOSEN'; actor: string; spec: string }
  | { type: 'TALENT_CHOSEN'; actor: string; talent: string }
  /** The level that it has just reached has brought these abilities, and a choice among these talents. */
  | { type: 'LEARNED'; actor: string; abilities: string[]; talents: string[] }
  /** `specs` and `talents` are those that it could choose now. */
  | {
      type: 'BUILD_LISTED';
      actor: string;
      spec: string | null;
      specs: string[];
      abilities: string[];
      talents: string[];
    };

export const BUILD_EVENTS: readonly BuildEvent['type'][] = ['SPEC_CHOSEN', 'TALENT_CHOSEN', 'LEARNED', 'BUILD_LISTED'];

export const BUILD_REFUSALS = {
  'unknown-talent': 'Your specialisation has no such talent.',
  'already-chosen': 'You have chosen that already.',
  'no-trainer': 'To change a choice, you need to stand by a trainer. Every capital has one.',
  'role-promised': 'You cannot change your role while you are in a dungeon or raid.',
} as const;

declare module '../../protocol/extensions.ts' {
  interface Commands {
    builds: z.output<typeof buildCommandSchema>;
  }
  interface Events {
    builds: BuildEvent;
  }
  interface Refusals {
    builds: keyof typeof BUILD_REFUSALS;
  }
}
