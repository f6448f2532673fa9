import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { entryOf, type Table } from '../../../src/content/content.ts';
import { MAX_LEVEL } from '../../../src/content/schema/common.ts';
import type { SpriteBaker } from '../../art/sprite-baker.ts';
import type { Session } from '../session/session.ts';
import { TEXT } from '../text/text.ts';
import { BakedImage } from '../widgets/baked-image.tsx';
import { Icon } from '../widgets/icon.tsx';
import type { Realm } from '../world/realm.ts';
import { Choices } from './choices.tsx';
import { Form } from './form.tsx';

interface Props {
  session: Session;
  baker: SpriteBaker;
  realm: Realm;
}

function firstOf(table: Table<unknown>): string {
  const [id = ''] = table.keys();
  return id;
}

function startsOf(): Table<{ id: string; name: string; description: string; level: number }> {
  const { novice, veteran } = TEXT.entry;
  const starts = [
    { id: 'novice', level: 1, ...novice },
    { id: 'veteran', level: MAX_LEVEL, ...veteran },
  ];
  return new Map(starts.map((start) => [start.id, start]));
}

export function NewCharacterForm({ session, baker, realm: { codex, veterans } }: Props): JSX.Element {
  const [faction, setFaction] = useState(firstOf(codex.factions));
  const [calling, setCalling] = useState(firstOf(codex.classes));
  const [profession, setProfession] = useState(firstOf(codex.professions));
  const [start, setStart] = useState('novice');
  const veteran = veterans && start === 'veteran';
  const { colour } = entryOf(codex.factions, faction);
  return (
    <Form
      class="new-character"
      action={TEXT.entry.enter}
      problem={session.problem.value}
      onSubmit={(field) => session.create({ name: field('name').trim(), faction, class: calling, profession, veteran })}
    >
      <label class="field">
        {TEXT.entry.name}
        <input
          name="name"
          required
          maxLength={12}
          placeholder={TEXT.entry.nameHint}
          autocomplete="off"
          spellcheck={false}
        />
      </label>
      <Choices
        legend={TEXT.entry.faction}
        name="faction"
        options={codex.factions}
        chosen={faction}
        onChoose={setFaction}
        emblem={(option) => <span class="pennant" style={{ background: option.colour }} />}
      />
      <Choices
        legend={TEXT.entry.class}
        name="class"
        options={codex.classes}
        chosen={calling}
        onChoose={setCalling}
        emblem={({ figure, role }) => (
          <>
            <BakedImage baker={baker} subject={{ kind: 'showcase', figure, colour, seed: 0, gearTier: 1, facing: 1 }} />
            <small>{TEXT.entry.roles[role]}</small>
          </>
        )}
      />
      <Choices
        legend={TEXT.entry.profession}
        name="profession"
        options={codex.professions}
        chosen={profession}
        onChoose={setProfession}
        emblem={({ icon }) => <Icon name={icon} />}
      />
      {veterans && (
        <Choices
          legend={TEXT.entry.start}
          name="start"
          options={startsOf()}
          chosen={start}
          onChoose={setStart}
          emblem={({ level }) => <small>{TEXT.level(level)}</small>}
        />
      )}
    </Form>
  );
}
