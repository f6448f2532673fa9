const matches = (query: string): boolean => typeof matchMedia !== 'undefined' && matchMedia(query).matches;

/** Whether the player's main pointer is a finger. */
export const BY_TOUCH = matches('(pointer: coarse)');

/** Whether the screen is a phone's, upright or on its side. `styles/phone.css` asks the same. */
export const isSmallScreen = (): boolean => matches('(max-width: 700px), (max-height: 500px)');
