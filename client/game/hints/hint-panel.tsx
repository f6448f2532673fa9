import type { JSX } from 'preact';
import { MAX_LEVEL } from '../../../src/content/schema/common.ts';
import { isMet } from '../../../src/features/bounties/rules.ts';
import type { Aides } from '../control/aides.ts';
import type { Controls } from '../game.ts';
import { reasonToGoFirst } from '../features/instances/pulling.ts';
import { toBoard, toCompany } from '../features/travel/search.ts';
import { firstDungeonLevel, type Lesson, STEPS } from './hints.ts';
import { BY_TOUCH } from '../device.ts';
import { DUNGEON_TEXT } from '../features/instances/text.ts';
import { GUIDE_TEXT as SAYS } from './text.ts';
import type { World } from '../world/world.ts';

interface Props {
  world: World;
  controls: Controls;
  aides: Aides;
}

interface Advice {
  title: string;
  text: string;
  /** A button that points the way. */
  help?: { label: string; act: () => void };
}

/** From the middle of the page, where the character stands, to a menu that does not hide it. */
const MENU_OFFSET = { x: 70, y: -40 };

function adviceOn(lesson: Lesson, { world, controls: { windows, dealings, combat }, aides }: Props): Advice {
  const { level } = world.me.value;
  const plain = { title: SAYS[lesson].title, text: SAYS[lesson].text(BY_TOUCH) };
  const lead = (act: () => void): Advice['help'] => ({ label: SAYS.lead, act });
  const show = (act: () => void): Advice['help'] => ({ label: SAYS.show, act });
  // The look counts at once, even if the window is closed again before the next frame.
  const lookAt = (window: 'dungeons' | 'siege'): Advice['help'] =>
    show(() => {
      windows.open(window);
      aides.guide.advance([]);
    });
  const bounties = world.self.value.bounties.filter(({ kind }) => kind !== 'dungeon');
  const toWork = (): void => aides.trip.start(toBoard(world, dealings));
  switch (lesson) {
    case 'wave': {
      const greet = (name: string): void => {
        combat.select(world.characterNamed(name)?.id ?? null);
        windows.openMenu(name, { x: innerWidth / 2 + MENU_OFFSET.x, y: innerHeight / 2 + MENU_OFFSET.y });
      };
      return { ...plain, help: show(() => aides.trip.start(toCompany(world, SAYS.company, greet))) };
    }
    case 'bounty':
      return { ...plain, help: lead(toWork) };
    case 'fight':
    case 'claim': {
      const bounty =
        lesson === 'fight'
          ? bounties.find((each) => each.kind === 'kill' && !isMet(each))
          : (bounties.find(isMet) ?? bounties[0]);
      return { ...plain, help: lead(bounty ? () => aides.pursue(bounty) : toWork) };
    }
    case 'party':
      return { ...plain, help: show(() => windows.open('people')) };
    case 'dungeon': {
      const least = firstDungeonLevel(world);
      const words = level < least ? { title: SAYS.preview.title, text: SAYS.preview.text(least) } : plain;
      return { ...words, help: lookAt('dungeons') };
    }
    case 'delve': {
      const reason = reasonToGoFirst(world);
      return reason
        ? {
            title: SAYS.goFirst.title,
            text: SAYS.goFirst.text(DUNGEON_TEXT.progress.goFirst[reason], DUNGEON_TEXT.progress.pull),
          }
        : plain;
    }
    case 'siege':
      return { ...plain, text: SAYS.siege.text(level === MAX_LEVEL), help: lookAt('siege') };
    default:
      return plain;
  }
}

export function Hint(props: Props): JSX.Element | null {
  const { guide, trip } = props.aides;
  const lesson = guide.lesson.value;
  if (!lesson) return null;
  const { title, text, help } = adviceOn(lesson, props);
  const isLast = lesson === 'farewell';
  return (
    <section key={lesson} class="panel guide" aria-label={SAYS.title}>
      <header>
        <h2>{title}</h2>
        {!isLast && <small>{SAYS.count(guide.step.value, STEPS)}</small>}
        <button type="button" class="close" aria-label={SAYS.off} onClick={() => guide.toggle()}>
          ×
        </button>
      </header>
      <p role="status">{text}</p>
      <p class="spread">
        <button type="button" class={isLast ? 'primary' : 'link'} onClick={() => guide.skip(lesson)}>
          {isLast ? SAYS.finish : SAYS.skip}
        </button>
        {help && (
          <button type="button" class="primary" disabled={trip.plan.value !== null} onClick={help.act}>
            {help.label}
          </button>
        )}
      </p>
    </section>
  );
}
