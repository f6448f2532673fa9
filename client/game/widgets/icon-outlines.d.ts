/** Made by the build: an SVG path, 512 units square, for each of `ICON_NAMES`. */
declare module 'virtual:icon-outlines' {
  const outlines: Record<string, string>;
  export default outlines;
}
