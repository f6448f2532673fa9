/** The built-in features, and then these plug-ins. */
export function rulesWith(plugins: readonly Plugin[] = []): Rules {
  const bound = plugins.map((plugin) => new BoundPlugin(plugin));
  return resolveFeatures([...FEATURES, OBSERVATORY, ...bound.map(featureOf), deliveryFor(bound)]);
}
