import type { BUILD_REFUSALS } from '../../../../src/features/builds/protocol.ts';

export const REFUSALS_DE: Record<keyof typeof BUILD_REFUSALS, string> = {
  'unknown-talent': 'Dieses Talent hat deine Spezialisierung nicht.',
  'already-chosen': 'Das hast du schon gewählt.',
  'no-trainer': 'Um eine Wahl zu ändern, musst du bei einem Lehrmeister stehen. Jede Hauptstadt hat einen.',
  'role-promised': 'In einem Dungeon oder Schlachtzug kannst du deine Rolle nicht wechseln.',
};
