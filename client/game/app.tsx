import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { SpriteBaker } from '../art/sprite-baker.ts';
import { Entry } from './entry/entry.tsx';
import type { ClientFeature } from './feature.ts';
import { Play } from './play.tsx';
import type { Stage } from './scene/stage.ts';
import type { Session } from './session/session.ts';
import { TEXT } from './text/text.ts';

interface Props {
  features: readonly ClientFeature[];
  session: Session;
  baker: SpriteBaker;
  stage: Promise<Stage>;
}

export function App({ features, session, baker, stage: opening }: Props): JSX.Element {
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
          baker={baker}
        />
      ) : (
        <Entry session={session} baker={baker} />
      )}
      {trouble && (
        <p class="panel trouble" role="alert">
          {trouble}
        </p>
      )}
    </>
  );
}
