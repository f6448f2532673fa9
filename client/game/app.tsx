import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Atelier } from '../art/atelier.ts';
import { Entry } from './entry/entry.tsx';
import type { ClientFeature } from './feature.ts';
import { Play } from './play.tsx';
import type { Stage } from './scene/stage.ts';
import type { Session } from './session/session.ts';
import { TEXT } from './text/text.ts';

interface Props {
  features: readonly ClientFeature[];
  session: Session;
  atelier: Atelier;
  stage: Promise<Stage>;
}

export function App({ features, session, atelier, stage: opening }: Props): JSX.Element {
  const [stage, setStage] = useState<Stage | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  useEffect(
    () => void opening.then(setStage, (error: unknown) => setFailure(TEXT.hud.sceneFailed(String(error)))),
    [opening],
  );

  const world = session.world.value;
  const lost = session.realm.value && !session.connection.open.value;
  const trouble = failure ?? (lost ? TEXT.connection.lost : null);
  return (
    <>
      {world && stage ? (
        <Play
          features={features}
          world={world}
          send={session.connection.send}
          notice={session.notice}
          stage={stage}
          atelier={atelier}
        />
      ) : (
        <Entry session={session} atelier={atelier} />
      )}
      {trouble && (
        <p class="panel trouble" role="alert">
          {trouble}
        </p>
      )}
    </>
  );
}
