import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ticks } from '../../../../src/kernel/time.ts';
import type { CommandSender } from '../../actions/command-sender.ts';
import type { World } from '../../world/world.ts';
import { PARTY_TEXT } from './text.ts';

const { calls: LABELS, events } = PARTY_TEXT;
/** After this, the request is left to its line in the chat. */
const SHOWN_FOR = ticks(60);

/** Those who ask for a place in the player's party, one at a time. */
export function JoinRequests({ world, commands }: { world: World; commands: CommandSender }): JSX.Element | null {
  const [requests, setRequests] = useState<{ name: string; until: number }[]>([]);
  useEffect(
    () =>
      world.onFrame(({ events, tick }) => {
        for (const event of events) {
          if (event.type !== 'JOIN_REQUESTED' || event.target !== world.me.value.name) continue;
          const request = { name: event.actor, until: tick + SHOWN_FOR };
          setRequests((old) => [...old.filter(({ name, until }) => name !== request.name && tick < until), request]);
        }
      }),
    [world],
  );
  const request = requests.find(
    ({ name, until }) =>
      world.tick.value < until && !world.self.value.party?.members.some((member) => member.name === name),
  );
  if (!request) return null;
  const dismiss = (): void => setRequests(requests.filter((other) => other !== request));
  const invite = (): void => {
    dismiss();
    void commands.send({ type: 'invite', name: request.name });
  };
  return (
    <section class="panel prompt" role="alertdialog" aria-label={LABELS.request}>
      <h2>
        {request.name} {events.asks}
      </h2>
      <p class="buttons">
        <button type="button" class="primary" onClick={invite}>
          {LABELS.invite}
        </button>
        <button type="button" onClick={dismiss}>
          {LABELS.dismiss}
        </button>
      </p>
    </section>
  );
}
