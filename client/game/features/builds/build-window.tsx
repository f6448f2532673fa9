import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Npc } from '../../../../src/content/schema/creatures.ts';
import { specsOf, talentsFor } from '../../../../src/rules/builds.ts';
import type { Game } from '../../game.ts';
import { Window } from '../../widgets/window.tsx';
import type { World } from '../../world/world.ts';
import { tripOf } from '../travel/index.ts';
import { AbilityPage } from './ability-page.tsx';
import { BUILD_WINDOW, openChoicesOf } from './choices.ts';
import { SpecPage } from './spec-page.tsx';
import { TalentPage } from './talent-page.tsx';
import { BUILD_TEXT } from './text.ts';
import { isByTrainer, toTrainer } from './trainer.ts';

const PAGES = { specs: SpecPage, talents: TalentPage, abilities: AbilityPage };
type Page = keyof typeof PAGES;
type Props = Game & { onClose: () => void };

/** Those that the pack has anything for, each with the number of its open choices. */
function pagesOf(world: World): { page: Page; open: number }[] {
  const [{ codex }, me, { spec, rows }] = [world, world.me.value, openChoicesOf(world)];
  return [
    ...(specsOf(codex, me.class).length > 0 ? [{ page: 'specs' as const, open: Number(spec) }] : []),
    ...(talentsFor(codex, me).length > 0 ? [{ page: 'talents' as const, open: rows.length }] : []),
    { page: 'abilities', open: 0 },
  ];
}

function TrainerNote({ onClose, ...game }: Props): JSX.Element {
  const { world } = game;
  const { near, needed, walk } = BUILD_TEXT.trainer;
  if (isByTrainer(world)) return <footer class="good">{near}</footer>;
  const canWalk = !world.self.value.instance && [...world.codex.npcs.values()].some(({ trainer }) => trainer);
  const setOut = (): void => {
    onClose();
    tripOf(game).start(toTrainer(game));
  };
  return (
    <footer class="spread">
      <small>{needed}</small>
      {canWalk && (
        <button type="button" onClick={setOut}>
          {walk}
        </button>
      )}
    </footer>
  );
}

export function BuildWindow(props: Props): JSX.Element {
  const { world, onClose } = props;
  const pages = pagesOf(world);
  const [wanted, setWanted] = useState(() => pages.find(({ open }) => open > 0)?.page);
  const shown = (pages.find(({ page }) => page === wanted) ?? pages[0])?.page ?? 'abilities';
  const View = PAGES[shown];
  return (
    <Window title={BUILD_TEXT.title} class="build" onClose={onClose}>
      <p class="options">
        {pages.map(({ page, open }) => (
          <button key={page} type="button" aria-pressed={page === shown} onClick={() => setWanted(page)}>
            {BUILD_TEXT.pages[page]}
            {open > 0 && <b class="badge">{open}</b>}
          </button>
        ))}
      </p>
      <div key={shown} class="page">
        <View {...props} />
      </div>
      {shown !== 'abilities' && <TrainerNote {...props} />}
    </Window>
  );
}

export function TrainButton({ windows, npc }: Game & { npc: Npc }): JSX.Element | null {
  if (!npc.trainer) return null;
  const train = (): void => {
    windows.endVisit();
    windows.open(BUILD_WINDOW);
  };
  return (
    <button type="button" class="primary" onClick={train}>
      {BUILD_TEXT.trainer.train}
    </button>
  );
}
