import { REFUSALS_DE } from './refusals-de.ts';
import './styles.css';
import { CONTACT_ENTRIES } from '../../../../src/features/friends/typed.ts';
import type { ClientFeature } from '../../feature.ts';
import { contactItems, ignoreConfirmation } from './contacts.ts';
import { PeopleWindow } from './people-window.tsx';
import { FRIENDS_TEXT } from './text.ts';

export { isIgnored } from './contacts.ts';

export const friends: ClientFeature = {
  name: 'friends',
  typed: CONTACT_ENTRIES,
  germanRefusals: REFUSALS_DE,
  windows: [
    {
      id: 'people',
      order: 22,
      key: 'P',
      icon: 'three-friends',
      title: () => FRIENDS_TEXT.people.title,
      View: PeopleWindow,
    },
  ],
  characterMenu: contactItems,
  confirm: ignoreConfirmation,
};
