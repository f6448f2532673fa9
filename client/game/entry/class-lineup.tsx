import type { JSX } from 'preact';
import type { Codex } from '../../../src/content/content.ts';
import type { SpriteBaker } from '../../art/sprite-baker.ts';
import { BakedImage } from '../widgets/baked-image.tsx';

/** The first two factions, facing each other. */
export function ClassLineup({ baker, codex }: { baker: SpriteBaker; codex: Codex }): JSX.Element {
  const classes = [...codex.classes.values()].slice(0, 4);
  return (
    <div class="lineup" aria-hidden="true">
      {[...codex.factions.values()].slice(0, 2).map(({ id, colour }, side) => (
        <div key={id} style={{ flexDirection: side === 0 ? 'row-reverse' : 'row' }}>
          {classes.map(({ id, figure }, seed) => (
            <BakedImage
              key={id}
              baker={baker}
              subject={{ kind: 'showcase', figure, colour, seed: seed + side, gearTier: 2, facing: side * 2 }}
            />
          ))}
        </div>
      ))}
    </div>
  );
}
