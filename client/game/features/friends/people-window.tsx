import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { entryOf } from '../../../../src/content/content.ts';
import type { PersonView } from '../../../../src/protocol/people.ts';
import type { Controls } from '../../game.ts';
import { PEOPLE_TEXT } from '../../people-text.ts';
import type { Send } from '../../session/connection.ts';
import { TEXT } from '../../text/text.ts';
import { NameForm } from '../../widgets/name-form.tsx';
import { Window } from '../../widgets/window.tsx';
import type { World } from '../../world/world.ts';
import { menuOpener } from '../../hud/character-menu.tsx';
import { useAnswer } from '../../session/use-answer.ts';

const { people: SAYS, menu: VERBS } = PEOPLE_TEXT;
const TABS = ['online', 'friends', 'ignored'] as const;
const TYPING_MS = 200;
const LONGEST_SEARCH = 40;

interface Props {
  world: World;
  controls: Controls;
  ask: Send;
}

function Row({ world, controls: { orders, windows }, person }: Props & { person: PersonView }): JSX.Element {
  const { name, level, guild, online, bot, map, faction } = person;
  const { party, id } = world.self.value;
  const isKin = faction === world.me.value.faction;
  const mayInvite =
    online && isKin && person.id !== id && !world.members.value.has(person.id) && (party?.leader ?? id) === id;
  const place = map === null ? entryOf(world.codex.factions, faction).name : world.maps.get(map)?.name;
  return (
    <li class={online ? '' : 'dim'}>
      <span>
        <b>{name}</b> <em class={bot ? '' : 'good'}>{bot ? SAYS.bot : SAYS.person}</em> {guild && <i>‹{guild}›</i>}
        <small>
          {TEXT.level(level)} {entryOf(world.codex.classes, person.class).name} · {online ? place : SAYS.offline}
        </small>
      </span>
      {mayInvite && (
        <button
          type="button"
          aria-label={`${SAYS.invite} ${name}`}
          onClick={() => void orders.give({ type: 'invite', name })}
        >
          {SAYS.invite}
        </button>
      )}
      <button type="button" aria-label={SAYS.more(name)} aria-haspopup="menu" onClick={menuOpener(windows, name)}>
        ▾
      </button>
    </li>
  );
}

function Rows({ people, ...props }: Props & { people: PersonView[] }): JSX.Element {
  return (
    <ul class="rows roster">
      {people.map((person) => (
        <Row key={person.id} {...props} person={person} />
      ))}
    </ul>
  );
}

function Online(props: Props): JSX.Element {
  const [text, setText] = useState('');
  const answer = useAnswer(props.ask, { type: 'who', text }, text ? TYPING_MS : 0)?.answer;
  const found = answer?.type === 'people' ? answer : null;
  return (
    <>
      <input
        type="search"
        aria-label={SAYS.search}
        placeholder={SAYS.search}
        maxLength={LONGEST_SEARCH}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <small role="status">{found && SAYS.found(found.people.length, found.total)}</small>
      <Rows {...props} people={found?.people ?? []} />
    </>
  );
}

function Friends(props: Props): JSX.Element {
  const { friends } = props.world.contacts.value;
  const add = (name: string): Promise<boolean> => props.controls.orders.give({ type: 'befriend', name, on: true });
  return (
    <>
      <NameForm label={SAYS.name} action={VERBS.befriend} onSubmit={add} />
      {friends.length === 0 && <p class="dim">{SAYS.noFriends}</p>}
      <Rows {...props} people={friends.toSorted((a, b) => Number(b.online) - Number(a.online))} />
    </>
  );
}

function Ignored({ world, controls: { orders } }: Props): JSX.Element {
  const { ignored } = world.contacts.value;
  const ignore = (name: string, on = true): Promise<boolean> => orders.give({ type: 'ignore', name, on });
  return (
    <>
      <NameForm label={SAYS.name} action={VERBS.ignore} onSubmit={ignore} />
      {ignored.length === 0 && <p class="dim">{SAYS.noIgnored}</p>}
      <ul class="rows roster">
        {ignored.map((name) => (
          <li key={name}>
            <span>{name}</span>
            <button type="button" aria-label={`${VERBS.unignore}: ${name}`} onClick={() => void ignore(name, false)}>
              {VERBS.unignore}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

export function PeopleWindow({ onClose, ...props }: Props & { onClose: () => void }): JSX.Element {
  const [shown, setShown] = useState<(typeof TABS)[number]>('online');
  const Page = { online: Online, friends: Friends, ignored: Ignored }[shown];
  return (
    <Window title={SAYS.title} class="people" onClose={onClose}>
      <p class="options">
        {TABS.map((tab) => (
          <button key={tab} type="button" aria-pressed={tab === shown} onClick={() => setShown(tab)}>
            {SAYS.tabs[tab]}
          </button>
        ))}
      </p>
      <Page {...props} />
    </Window>
  );
}
