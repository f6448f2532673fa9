import './styles.css';
import { isOutOfReach } from '../../../../src/features/appointments/rules.ts';
import { APPOINTMENT_ENTRIES } from '../../../../src/features/appointments/typed.ts';
import type { ClientFeature } from '../../feature.ts';
import { direct } from '../../sound/frame-sounds.ts';
import { SOUNDS } from '../../sound/sounds.ts';
import { outingLine } from './lines.ts';
import { appointmentsOf, askAlongItem } from './outings.ts';
import { OutingsWindow } from './outings-window.tsx';
import { AskedAlong, NextOuting } from './reminders.tsx';
import { OUTING_TEXT, REFUSALS_DE } from './text.ts';

export const appointments: ClientFeature = {
  name: 'appointments',
  typed: APPOINTMENT_ENTRIES,
  germanRefusals: REFUSALS_DE,
  windows: [
    {
      id: 'outings',
      order: 25,
      key: 'Z',
      icon: 'calendar',
      title: () => OUTING_TEXT.title,
      badge: (world) => appointmentsOf(world).filter(({ status }) => status !== 'open').length,
      View: OutingsWindow,
    },
  ],
  hud: { prompts: [{ order: 60, View: AskedAlong }], trackers: [{ order: 5, View: NextOuting }] },
  lineOf: outingLine,
  hides: (event, world) => isOutOfReach(event, world.me.value.level),
  soundOf: (event, me) =>
    event.type === 'OUTING_ASKED' && event.target === me.name ? direct(SOUNDS.invitation) : null,
  characterMenu: askAlongItem,
};
