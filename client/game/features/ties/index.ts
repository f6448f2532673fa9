import { TIE_ENTRIES } from '../../../../src/features/ties/typed.ts';
import type { ClientFeature } from '../../feature.ts';
import { TIES_TEXT } from './text.ts';

export { ApproachSwitch } from './approach-switch.tsx';

export const ties: ClientFeature = {
  name: 'ties',
  typed: TIE_ENTRIES,
  lineOf: (event) =>
    event.type === 'APPROACHES_SET' ? { tone: 'system', text: TIES_TEXT[event.on ? 'on' : 'off'] } : null,
};
