import type { Language } from '../../content/schema/common.ts';

const IN_THOUSANDS: Record<Language, RegExp> = {
  en: /^[1-9]\d{0,2}((,\d{3})+|(\s\d{3})+)$/,
  de: /^[1-9]\d{0,2}((\.\d{3})+|(\s\d{3})+)$/,
};

/** A whole number as a person types it: `1500`, or in thousands as the language writes them. Null for anything else, such as `1,5`. */
export function parseAmount(typed: string, language: Language): number | null {
  const text = typed.trim();
  return /^\d+$/.test(text) || IN_THOUSANDS[language].test(text) ? Number(text.replace(/\D/g, '')) : null;
}

export function inThousands(amount: number | bigint, language: Language): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, language === 'de' ? '.' : ',');
}
