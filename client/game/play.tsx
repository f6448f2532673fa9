import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { SpriteBaker } from '../art/sprite-baker.ts';
import type { ClientFeature } from './feature.ts';
import type { Game } from './game.ts';
import { createGame } from './game.ts';
import { Hud } from './hud/hud.tsx';
import { LoadingScreen } from './hud/loading-screen.tsx';
import { listenToKeys } from './input/keyboard.ts';
import { listenToPointer } from './input/pointer.ts';
import type { Line } from './messages/line.ts';
import { MessageLog } from './messages/message-log.ts';
import { Scene } from './scene/scene.ts';
import type { Stage } from './scene/stage.ts';
import type { Send } from './session/connection.ts';
import { playSounds } from './sound/sound-player.ts';
import { TEXT } from './text/text.ts';
import type { World } from './world/world.ts';

interface Props {
  features: readonly ClientFeature[];
  world: World;
  send: Send;
  notice: ReadonlySignal<Line | null>;
  stage: Stage;
  baker: SpriteBaker;
}

function openMessageLog(): MessageLog {
  const messages = new MessageLog();
  messages.write({ tone: 'system', text: TEXT.chat.welcome });
  return messages;
}

/** The world with the HUD over it. A new connection brings a new world, and the chat stays. */
export function Play({ features, world, send, notice, stage, baker }: Props): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const [messages] = useState(openMessageLog);
  const game = useMemo(() => createGame({ features, world, ask: send, baker, messages }), [world]);
  const lastGame = useRef<Game | null>(null);
  useLayoutEffect(() => {
    const previous = lastGame.current;
    lastGame.current = game;
    if (!previous) return;
    messages.write({ tone: 'system', text: TEXT.connection.backAgain, banner: true });
    for (const { onReconnect } of features) onReconnect?.(game, previous);
  }, [world]);
  useLayoutEffect(() => notice.subscribe((line) => line && messages.write(line)), [notice]);
  const scene = useMemo(
    () =>
      new Scene(stage, game, {
        target: game.combat.target,
        destination: game.movement.marker,
        prediction: game.movement.prediction,
      }),
    [world],
  );
  useLayoutEffect(() => {
    const leaving = new AbortController();
    holder.current?.append(stage.canvas);
    scene.run(leaving.signal);
    playSounds(game, leaving.signal);
    listenToKeys(game, leaving.signal);
    listenToPointer(scene, game, leaving.signal);
    return () => leaving.abort();
  }, [scene]);
  return (
    <>
      <div ref={holder} class="world" role="img" aria-label={TEXT.hud.world} />
      <LoadingScreen map={world.map.value} ready={scene.ready.value} />
      <Hud {...game} />
    </>
  );
}
