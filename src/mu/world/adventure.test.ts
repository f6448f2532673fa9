import { expect, it } from 'vitest';
import { folderWith } from '../../content/pack/test-support.ts';
import { PIPER_PACK } from '../../features/builds/test-support.ts';
import { MuClient, openMuRealm } from '../test-support.ts';
import { C2S, S2C } from '../wire/packets.ts';

const MARCH = 48;

it('tells a client of its choices, a boss and a roll, and puts what it wins in its bags', async () => {
  const realm = await openMuRealm({ pack: folderWith(PIPER_PACK) });
  const ann = await MuClient.join(realm, 'Ann', 'class=piper level=10 at=yard');
  const bo = await MuClient.join(realm, 'Bo', 'class=piper level=10 at=yard');
  const hears = (text) => ann.find(S2C.ServerMessage, ({ message }) => message.includes(text));

  await hears('You have a choice to make. Type /build');
  ann.say('/build');
  await hears('Type /spec marcher - Marcher: Marches.');
  ann.say('/spec marcher');
  await hears('Your specialisation: Marcher');
  ann.say('/build');
  await hears('Your abilities: March, Finale (/cast pipers-finale)');
  await hears('Type /talent deep-lungs - Deep Lungs: More mana.');
  ann.say('/talent deep-lungs');
  await hears('Your new talent: Deep Lungs');

  // A song is for the party, whoever it is aimed at.
  const targetId = await ann.idOf('Bo');
  const sung = await ann.ask(C2S.TargetedSkill, { skillId: MARCH, targetId }, S2C.SkillAnimation);
  expect(sung.targetId).toBe(sung.playerId);

  await realm.run('as Ann /invite Bo');
  await bo.find(S2C.PartyRequest);
  await realm.run('as Bo /accept');
  await ann.find(S2C.PartyList);
  ann.say('/attack Rat King');
  await hears('Rat King: My crown!');
  expect(await hears('Brace yourselves!')).toMatchObject({ type: 0 });
  await hears('Your party finds Rat Crown. It is better than what you wear. Type /roll need');
  const added = ann.next(S2C.ItemAddedToInventory);
  ann.say('/roll need');
  bo.say('/roll pass');
  await hears('Ann wins Rat Crown (need, ');
  await added;
  expect(await realm.run('inspect Ann')).toMatchObject({ items: { 'rat-crown': 1 } });
});
