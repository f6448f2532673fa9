import type { JSX } from 'preact';
import type { HudPart, HudParts } from '../feature.ts';
import { inOrder } from '../feature.ts';
import type { Game } from '../game.ts';
/** What the features have for one of the HUD's places, in order among the core's own. */
export function partsIn<Props>(
  { features }: Pick<Game, 'features'>,
  place: (hud: HudParts) => HudPart<Props>[] | undefined,
  own: HudPart<Props>[] = [],
): HudPart<Props>[] {
  return inOrder([...own, ...features.flatMap(({ hud }) => (hud && place(hud)) ?? [])]);
}

export function Parts<Props>({ parts, props }: { parts: HudPart<Props>[]; props: Game & NoInfer<Props> }): JSX.Element {
  return (
    <>
      {parts.map(({ View }, index) => (
        <View key={index} {...props} />
      ))}
    </>
  );
}
