import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Pulse } from '../../src/game/reports/protocol.ts';
import { address, linkTo, PAGES, type Page } from './address.ts';
import { logOut, reachable, token, useReport } from './api.ts';
import { Toast, transcript } from './console/transcript.tsx';
import { atlas, humanised } from './names.ts';
import { CharactersPage } from './pages/characters.tsx';
import { ChartsPage } from './pages/charts.tsx';
import { ChronicleBoard } from './pages/chronicle.tsx';
import { ConsolePage } from './pages/console.tsx';
import { EconomyPage } from './pages/economy.tsx';
import { EventsPage } from './pages/events.tsx';
import { GroupsPage } from './pages/groups.tsx';
import { LoginPage } from './pages/login.tsx';
import { MapPage } from './pages/map.tsx';
import { OpenReportCount, ReportsPage } from './pages/reports.tsx';
import { SiegePage } from './pages/siege.tsx';
import { TalkPage } from './pages/talk.tsx';
import { Controls } from './widgets/realm-controls.tsx';

const VIEWS: Record<Page, (props: { pulse: Pulse }) => JSX.Element | null> = {
  map: MapPage,
  characters: CharactersPage,
  groups: GroupsPage,
  chronicle: ChronicleBoard,
  siege: SiegePage,
  economy: EconomyPage,
  charts: ChartsPage,
  events: EventsPage,
  talk: TalkPage,
  reports: ReportsPage,
  console: ConsolePage,
};

function Observatory(): JSX.Element {
  const fetched = useReport('atlas', {}, null);
  const pulse = useReport('pulse', {}, 1000);
  useEffect(() => {
    if (fetched) atlas.value = fetched;
    return () => {
      transcript.value = [];
    };
  }, [fetched]);
  const { page } = address.value;
  const View = VIEWS[page];
  return (
    <>
      <header class="top">
        <h1>Observatory</h1>
        <nav aria-label="Pages">
          {PAGES.map((other) => (
            <a key={other} class="tab" href={linkTo(other)} aria-current={other === page ? 'page' : undefined}>
              {humanised(other)}
              {other === 'reports' && <OpenReportCount />}
            </a>
          ))}
        </nav>
        {pulse && <Controls pulse={pulse} />}
        <button type="button" class="link" onClick={logOut}>
          Log out
        </button>
      </header>
      {!reachable.value && (
        <p class="outage" role="alert">
          The realm does not answer. Trying again…
        </p>
      )}
      <main class={`${page}-page`}>{pulse && atlas.value === fetched && <View pulse={pulse} />}</main>
      <Toast />
    </>
  );
}

export function App(): JSX.Element {
  const { secret } = address.value;
  return secret !== null || token.value === null ? <LoginPage secret={secret} /> : <Observatory />;
}
