import { REFUSALS_DE } from './refusals-de.ts';
import './styles.css';
import { PARTY_ENTRIES } from '../../../../src/features/parties/typed.ts';
import type { ClientFeature } from '../../feature.ts';
import type { Hint } from '../../hints/hint.ts';
import { plainText, showMe } from '../../hints/hint.ts';
import { chatLine } from '../chat/index.ts';
import { Invitation } from './invitation.tsx';
import { JoinRequests } from './join-requests.tsx';
import { UnitCrown } from './leader-crown.tsx';
import { joinAction, partyLine } from './lines.ts';
import { drawMembers } from './map-marks.ts';
import { partyItems } from './menu-items.ts';
import { PartyFrames } from './party-frames.tsx';
import { partySound } from './sounds.ts';
import { PARTY_TEXT } from './text.ts';

const PARTY_HINT: Hint = {
  id: 'party',
  order: 43,
  text: plainText(PARTY_TEXT.hint),
  isDone: ({ world }) => world.self.value.party !== null,
  help: showMe(({ windows }) => windows.open('people')),
};

export const parties: ClientFeature = {
  name: 'parties',
  typed: PARTY_ENTRIES,
  germanRefusals: REFUSALS_DE,
  hud: {
    panels: [{ order: 5, View: PartyFrames }],
    prompts: [
      { order: 21, View: Invitation },
      { order: 27, View: JoinRequests },
    ],
    unitFrame: [{ order: 10, View: UnitCrown }],
  },
  map: { layers: [{ order: 35, draw: drawMembers }] },
  characterMenu: partyItems,
  lineOf: (event, reader, names) =>
    event.type === 'CHAT'
      ? { ...chatLine(event, reader), action: joinAction(event, reader) }
      : partyLine(event, reader, names),
  soundOf: partySound,
  hints: { steps: [PARTY_HINT] },
};
