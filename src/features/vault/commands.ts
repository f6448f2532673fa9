// A zone checks where the owner stands and what it carries. The realm keeps the vault.
import { countIn } from '../../rules/bag.ts';
import { fitsInto, goodsOf, holdsItems, isNothing, shift } from '../../rules/goods.ts';
import { goodsText, inWords } from '../../rules/goods-text.ts';
import { tell } from '../../sim/realm/realm.ts';
import type { RequestRules } from '../../sim/realm/rules.ts';
import { refusalAtMarket, refusalToGive, toRealm } from '../../sim/zone/commands/check.ts';
import type { CommandRules } from '../../sim/zone/rules.ts';
import { VAULT_SLOTS } from './protocol.ts';

const EMPTY = { en: 'Your vault is empty.', de: 'Dein Tresor ist leer.' };

export const VAULT_COMMANDS: CommandRules = {
  'vault-deposit'(zone, actor, command) {
    const goods = goodsOf(command);
    if (isNothing(goods)) return 'nothing-named';
    return refusalAtMarket(zone, actor) ?? refusalToGive(zone, actor, goods) ?? toRealm(actor, command, goods);
  },
  'vault-withdraw'(zone, actor, command) {
    if (isNothing(command)) return 'nothing-named';
    return refusalAtMarket(zone, actor) ?? (fitsInto(actor.bag, command) ? toRealm(actor, command) : 'bags-full');
  },
};

export const VAULT_REQUESTS: RequestRules = {
  'vault-deposit'(realm, { vault, summary }, _command, { goods }) {
    if (!goods) return 'nothing-named';
    const newKinds = goods.items.filter(({ item }) => countIn(vault.items, item) === 0);
    if (newKinds.length > 0 && vault.items.length + newKinds.length > VAULT_SLOTS) return 'vault-full';
    return () => {
      shift(vault, vault.items, goods, 1);
      tell(realm, [summary.id], { type: 'VAULT_DEPOSIT', actor: summary.name, ...goods });
    };
  },
  'vault-withdraw'(realm, { vault, summary }, command) {
    const goods = goodsOf(command);
    if (vault.zen < goods.zen || !holdsItems(vault.items, goods)) return 'not-in-vault';
    return {
      payOut() {
        shift(vault, vault.items, goods, -1);
        tell(realm, [summary.id], { type: 'VAULT_WITHDRAWAL', actor: summary.name, ...goodsOf(goods) });
        return goods;
      },
    };
  },
  'vault-list': ({ content }, { vault }) => ({
    result: inWords((language) => goodsText(content, language, vault) || EMPTY[language]),
  }),
};
