import './styles/hints.css';
import './styles/atlas.css';
import './styles/people.css';
import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Atelier } from '../art/atelier.ts';
import { aidesFor } from './control/aides.ts';
import { controlsFor } from './game.ts';
import { listenToKeys } from './input/keyboard.ts';
import { listenToPointer } from './input/pointer.ts';
import type { Trip } from './features/travel/trip.ts';
import { GUIDE_TEXT } from './hints/text.ts';
import { Curtain } from './hud/loading-screen.tsx';
import { Hud } from './hud/hud.tsx';
import { Scene } from './scene/scene.ts';
import type { Stage } from './scene/stage.ts';
import type { Send } from './session/connection.ts';
import { playSounds } from './sound/sound-player.ts';
import { TEXT } from './text/text.ts';
import { Journal } from './messages/message-log.ts';
import type { Line } from './messages/line.ts';
import type { World } from './world/world.ts';

interface Props {
  world: World;
  send: Send;
  notice: ReadonlySignal<Line | null>;
  stage: Stage;
  atelier: Atelier;
}

function openJournal(): Journal {
  const journal = new Journal();
  journal.write({ tone: 'system', text: TEXT.chat.welcome });
  return journal;
}

/** The world with the HUD over it. A new connection brings a new world, and the chat stays. */
export function Play({ world, send, notice, stage, atelier }: Props): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const [journal] = useState(openJournal);
  const controls = useMemo(() => controlsFor(world, send, journal), [world]);
  const aides = useMemo(() => aidesFor(world, send, controls), [world]);
  const lastTrip = useRef<Trip | null>(null);
  useLayoutEffect(() => {
    if (lastTrip.current) {
      journal.write({ tone: 'system', text: GUIDE_TEXT.backAgain, banner: true });
      aides.trip.takeOver(lastTrip.current, controls);
    }
    lastTrip.current = aides.trip;
  }, [world]);
  useLayoutEffect(() => notice.subscribe((line) => line && journal.write(line)), [notice]);
  const scene = useMemo(
    () =>
      new Scene(stage, world, {
        target: controls.combat.target,
        destination: controls.legs.marker,
        prediction: controls.legs.prediction,
      }),
    [world],
  );
  useLayoutEffect(() => {
    const leaving = new AbortController();
    holder.current?.append(stage.canvas);
    scene.run(leaving.signal);
    playSounds(world, leaving.signal);
    listenToKeys(controls, leaving.signal);
    listenToPointer(scene, controls, leaving.signal);
    return () => leaving.abort();
  }, [scene]);
  return (
    <>
      <div ref={holder} class="world" role="img" aria-label={TEXT.hud.world} />
      <Curtain map={world.map.value} ready={scene.ready.value} />
      <Hud world={world} controls={controls} aides={aides} atelier={atelier} />
    </>
  );
}
