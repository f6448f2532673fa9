import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { entryOf } from '../../../../src/content/content.ts';
import type { PersonView } from '../../../../src/protocol/people.ts';
import type { Game } from '../../game.ts';
import { menuOpener } from '../../hud/character-menu.tsx';
import { useAnswer } from '../../session/use-answer.ts';
import { TEXT } from '../../text/text.ts';
import { NameForm } from '../../widgets/name-form.tsx';
import { Window } from '../../widgets/window.tsx';
import { contactsOf } from './contacts.ts';
import { FRIENDS_TEXT } from './text.ts';

const { people: LABELS, menu: VERBS } = FRIENDS_TEXT;
const TABS = ['online', 'friends', 'ignored'] as const;
const TYPING_MS = 200;
const LONGEST_SEARCH = 40;

function Row({ world, commands, windows, person }: Game & { person: PersonView }): JSX.Element {
  const { name, level, guild, online, bot, map, faction } = person;
  const { party, id } = world.self.value;
  const isKin = faction === world.me.value.faction;
  const mayInvite =
    online && isKin && person.id !== id && !world.members.value.has(person.id) && (party?.leader ?? id) === id;
  const place = map === null ? entryOf(world.codex.factions, faction).name : world.maps.get(map)?.name;
  return (
    <li class={online ? '' : 'dim'}>
      <span>
        <b>{name}</b> <em class={bot ? '' : 'good'}>{bot ? LABELS.bot : LABELS.person}</em> {guild && <i>‹{guild}›</i>}
        <small>
          {TEXT.level(level)} {entryOf(world.codex.classes, person.class).name} · {online ? place : LABELS.offline}
        </small>
      </span>
      {mayInvite && (
        <button
          type="button"
          aria-label={`${LABELS.invite} ${name}`}
          onClick={() => void commands.send({ type: 'invite', name })}
        >
          {LABELS.invite}
        </button>
      )}
      <button type="button" aria-label={LABELS.more(name)} aria-haspopup="menu" onClick={menuOpener(windows, name)}>
        ▾
      </button>
    </li>
  );
}

function Rows({ people, ...props }: Game & { people: PersonView[] }): JSX.Element {
  return (
    <ul class="rows roster">
      {people.map((person) => (
        <Row key={person.id} {...props} person={person} />
      ))}
    </ul>
  );
}

function Online(props: Game): JSX.Element {
  const [text, setText] = useState('');
  const answer = useAnswer(props.ask, { type: 'who', text }, text ? TYPING_MS : 0)?.answer;
  const found = answer?.type === 'people' ? answer : null;
  return (
    <>
      <input
        type="search"
        aria-label={LABELS.search}
        placeholder={LABELS.search}
        maxLength={LONGEST_SEARCH}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <small role="status">{found && LABELS.found(found.people.length, found.total)}</small>
      <Rows {...props} people={found?.people ?? []} />
    </>
  );
}

function Friends(props: Game): JSX.Element {
  const { friends } = contactsOf(props.world);
  const add = (name: string): Promise<boolean> => props.commands.send({ type: 'befriend', name, on: true });
  return (
    <>
      <NameForm label={LABELS.name} action={VERBS.befriend} onSubmit={add} />
      {friends.length === 0 && <p class="dim">{LABELS.noFriends}</p>}
      <Rows {...props} people={friends.toSorted((a, b) => Number(b.online) - Number(a.online))} />
    </>
  );
}

function Ignored({ world, commands }: Game): JSX.Element {
  const { ignored } = contactsOf(world);
  const ignore = (name: string, on = true): Promise<boolean> => commands.send({ type: 'ignore', name, on });
  return (
    <>
      <NameForm label={LABELS.name} action={VERBS.ignore} onSubmit={ignore} />
      {ignored.length === 0 && <p class="dim">{LABELS.noIgnored}</p>}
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

export function PeopleWindow({ onClose, ...props }: Game & { onClose: () => void }): JSX.Element {
  const [shown, setShown] = useState<(typeof TABS)[number]>('online');
  const Page = { online: Online, friends: Friends, ignored: Ignored }[shown];
  return (
    <Window title={LABELS.title} class="people" onClose={onClose}>
      <p class="options">
        {TABS.map((tab) => (
          <button key={tab} type="button" aria-pressed={tab === shown} onClick={() => setShown(tab)}>
            {LABELS.tabs[tab]}
          </button>
        ))}
      </p>
      <Page {...props} />
    </Window>
  );
}
