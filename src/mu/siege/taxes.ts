import { TAXES, type Tax } from '../../features/siege/protocol/castle.ts';
import type { View } from '../../protocol/views.ts';
import { FAILED, resultOf, SUCCESS } from '../guild/results.ts';
import { on, type Translator, type WorldContext } from '../session/world-context.ts';
import { C2S, S2C } from '../wire/packets.ts';
import { NOT_AUTHORIZED, UNAUTHORIZED } from './codes.ts';

/** There is no Chaos Machine, so its place goes to the tax on repairs. */
const TAX_TYPES: Record<Tax, number> = { repairs: 1, shop: 2, hunt: 3 };

function rateFor(view: View | null, tax: Tax): number {
  return view?.siege && !view.siege.exempt ? view.siege.taxes[tax] : 0;
}

/** The owner's taxes and treasury. */
export function castleTaxes(world: WorldContext): Translator {
  return {
    handlers: [
      on(C2S.CastleSiegeTaxInfoRequest, () => {
        const { siege } = world.view;
        if (!siege) return world.send(S2C.CastleSiegeTaxInfoResponse, { result: FAILED });
        world.send(S2C.CastleSiegeTaxInfoResponse, {
          result: siege.treasury === null ? NOT_AUTHORIZED : SUCCESS,
          taxRateChaosMachine: siege.taxes.repairs,
          taxRateNormal: siege.taxes.shop,
          treasury: siege.treasury ?? 0,
        });
      }),
      on(C2S.CastleSiegeTaxChangeRequest, async ({ taxType, taxValue }) => {
        const tax = TAXES.find((candidate) => TAX_TYPES[candidate] === taxType);
        const attempt = tax && (await world.attempt({ type: 'castle-tax', tax, value: taxValue }));
        const result = attempt ? resultOf(attempt, UNAUTHORIZED) : FAILED;
        world.send(S2C.CastleSiegeTaxChangeResponse, { result, taxType, taxValue });
      }),
      on(C2S.CastleSiegeTaxMoneyWithdraw, async ({ amount }) => {
        const result = resultOf(await world.attempt({ type: 'castle-withdraw', zen: amount }), UNAUTHORIZED);
        world.send(S2C.CastleSiegeTributeWithdrawResponse, { result, money: world.view.siege?.treasury ?? 0 });
      }),
    ],
    // The client adds these to the prices that it shows.
    show({ view }, before) {
      for (const tax of ['repairs', 'shop'] as const) {
        const taxRate = rateFor(view, tax);
        if (taxRate !== rateFor(before, tax))
          world.send(S2C.CastleSiegeTaxRateNotification, { taxType: TAX_TYPES[tax], taxRate });
      }
    },
  };
}
