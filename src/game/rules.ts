import { FEATURES } from '../features/index.ts';
import type { Plugin } from '../plugins/api.ts';
import { BoundPlugin } from '../plugins/bound-plugin.ts';
import { deliveryFor } from '../plugins/delivery.ts';
import { featureOf } from '../plugins/feature.ts';
import type { Rules } from '../sim/engine/rules.ts';
import { resolveFeatures } from '../sim/resolve-features.ts';
import { OBSERVATORY } from './reports/map-markers.ts';

/** The built-in features, and then these plug-ins. */
export function rulesWith(plugins: readonly Plugin[] = []): Rules {
  const bound = plugins.map((plugin) => new BoundPlugin(plugin));
  return resolveFeatures([...FEATURES, OBSERVATORY, ...bound.map(featureOf), deliveryFor(bound)]);
}
