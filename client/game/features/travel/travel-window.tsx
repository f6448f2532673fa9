import type { JSX } from 'preact';
import type { FerryLink } from '../../../../src/content/schema/links.ts';
import { TRAVEL_REFUSALS } from '../../../../src/features/travel/protocol.ts';
import { ferryCall } from '../../../../src/features/travel/rules.ts';
import { seconds } from '../../../../src/kernel/time.ts';
import { carries } from '../../../../src/nav/travel-graph.ts';
import { CORE_REFUSALS } from '../../../../src/protocol/refusals.ts';
import type { CommandSender } from '../../actions/command-sender.ts';
import type { Game } from '../../game.ts';
import { refusalText } from '../../text/refusals.ts';
import { TEXT } from '../../text/text.ts';
import { Window } from '../../widgets/window.tsx';
import { type Route, signOf } from '../../world/travel-points.ts';
import type { World } from '../../world/world.ts';
import { TRAVEL_TEXT } from './text.ts';

const REFUSALS = { ...CORE_REFUSALS, ...TRAVEL_REFUSALS };

function Timetable({ link, end, tick }: { link: FerryLink; end: 0 | 1; tick: number }): JSX.Element {
  const call = ferryCall(link, end, tick);
  const next = tick < call.sails ? call : ferryCall(link, end, call.vanishes);
  return (
    <>
      <p>
        {tick < next.docks
          ? TRAVEL_TEXT.docksIn(seconds(next.docks - tick))
          : TRAVEL_TEXT.sailsIn(seconds(next.sails - tick))}
      </p>
      <p class="dim">{TRAVEL_TEXT.waitHere}</p>
    </>
  );
}

function Flights({ world, commands, routes }: { world: World; commands: CommandSender; routes: Route[] }): JSX.Element {
  const flights = routes.flatMap(({ link, destination }) =>
    link.kind === 'taxi' && carries(link, world.me.value.faction) ? { link, destination } : [],
  );
  if (flights.length === 0) return <p>{refusalText({ error: 'wrong-faction', message: REFUSALS['wrong-faction'] })}</p>;
  return (
    <ul class="rows">
      {flights.map(({ link, destination }) => (
        <li key={link.id}>
          <span>
            {destination.name}
            <small>
              {[destination.levels && TEXT.levels(destination.levels), TRAVEL_TEXT.takes(link.seconds)]
                .filter(Boolean)
                .join(' · ')}
            </small>
          </span>
          <button
            type="button"
            aria-label={TRAVEL_TEXT.flyTo(destination.name)}
            disabled={link.fare > world.self.value.zen}
            onClick={() => void commands.send({ type: 'travel', link: link.id })}
          >
            {TEXT.zen(link.fare)}
          </button>
        </li>
      ))}
    </ul>
  );
}

/** At a pier or a roost. */
export function TravelWindow(game: Game): JSX.Element | null {
  const { world, windows, commands } = game;
  const travelPoint = windows.travelPoint.value;
  if (!travelPoint) return null;
  const [{ link, end }] = travelPoint.routes;
  return (
    <Window title={signOf(game, travelPoint)[0]} class="travel" onClose={() => windows.endVisit()}>
      {link.kind === 'ferry' ? (
        <Timetable link={link} end={end} tick={world.tick.value} />
      ) : (
        <Flights world={world} commands={commands} routes={travelPoint.routes} />
      )}
    </Window>
  );
}
