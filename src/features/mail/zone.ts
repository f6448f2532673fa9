import { reply } from '../../protocol/messages.ts';
import { accepted } from '../../protocol/refusals.ts';
import { fitsInto, goodsOf, isNothing, shift } from '../../rules/goods.ts';
import { isAtMarket } from '../../rules/market-square.ts';
import { plainText } from '../../rules/speech.ts';
import { type Rule, refusalAtMarket, refusalToGive, toRealm } from '../../sim/zone/commands/check.ts';
import { isOutOfBreath, spendBreath } from '../../sim/zone/commands/gestures.ts';
import type { CharacterHandlers } from '../../sim/zone/rules.ts';
import { tell } from '../../sim/zone/zone.ts';
import { refusalForText } from '../chat/index.ts';

export const sendLetter: Rule<'mail-send'> = (zone, actor, command) => {
  const [goods, text] = [goodsOf(command), plainText(command.text)];
  const refusal = refusalAtMarket(zone, actor) ?? refusalToGive(zone, actor, goods);
  if (refusal) return refusal;
  if (text === '') return isNothing(goods) ? 'nothing-named' : toRealm(actor, command, goods);
  return (
    refusalForText(text) ??
    (isOutOfBreath(zone, actor)
      ? 'too-fast'
      : {
          send(ticket) {
            spendBreath(zone, actor);
            return toRealm(actor, command, goods).send(ticket);
          },
        })
  );
};

export const collectMail: Rule<'mail-take'> = (zone, actor, { letter }) =>
  refusalAtMarket(zone, actor) ?? {
    send: (ticket) => ({
      type: 'mail-collection',
      from: actor.id,
      letter,
      carried: actor.bag.map(({ item }) => item),
      ticket,
    }),
  };

export const CHARACTER_MESSAGES: CharacterHandlers = {
  delivery(zone, character, { goods, subject, ticket }) {
    reply(zone.outbox, ticket, accepted());
    if (!isAtMarket(zone.map, character) || !fitsInto(character.bag, goods)) {
      zone.outbox.messages.push({ type: 'post', to: character.id, goods, subject });
      return;
    }
    shift(character, character.bag, goods, 1);
    tell(zone, character, { type: 'DELIVERED', actor: character.name, ...goods });
  },
  'new-mail': (zone, character, { sender }) =>
    tell(zone, character, { type: 'MAIL_ARRIVED', actor: character.name, sender }),
};
