import { between } from './maths.ts';

export type Rgb = readonly [red: number, green: number, blue: number];

export function rgb(hex: string): Rgb {
  const value = Number.parseInt(hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

export function blend(from: string, to: string, share: number): string {
  const channels = between(rgb(from), rgb(to), share);
  return `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;
}

/** Like the light in the scene, these go toward a warm white and a cool black. */
export const lighter = (colour: string, share: number): string => blend(colour, '#fff8e8', share);
export const darker = (colour: string, share: number): string => blend(colour, '#181428', share);
