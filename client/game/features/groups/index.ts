import type { ClientFeature } from '../../feature.ts';
import { DestinationTracker } from './destination-tracker.tsx';
import { REFUSALS_DE } from './refusals-de.ts';

export const groups: ClientFeature = {
  name: 'groups',
  germanRefusals: REFUSALS_DE,
  hud: { trackers: [{ order: 20, View: DestinationTracker }] },
};
