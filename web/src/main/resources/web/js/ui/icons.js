import { svg } from './dom.js';

const PATHS = {
  bolt: 'M13 3 5 14h6l-1 7 9-11h-7z',
  bot: 'M5 8h14v11H5zM12 8V4M9.5 12v2M14.5 12v2M2 12v3M22 12v3',
  link: 'M10 7H7a5 5 0 0 0 0 10h3M14 7h3a5 5 0 0 1 0 10h-3M8 12h8',
  device: 'M5 3h14v18H5zM11 18h2',
  theme: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18v18M12 8l6-2M12 13l8-3M12 18l8-3',
  first: 'M6 6v12M17 6l-6 6 6 6',
  back: 'M15 6l-6 6 6 6',
  forward: 'M9 6l6 6-6 6',
  last: 'M18 6v12M7 6l6 6-6 6',
  turn: 'M19 12a7 7 0 1 1-2-5l2 2M19 4v5h-5',
  sound: 'M4 9v6h4l5 4V5L8 9zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12',
  muted: 'M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5',
  bell: 'M4 18h16l-2-3v-5a6 6 0 0 0-12 0v5zM10 21h4',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  qr: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v6h-6',
  options: 'M4 8h9M17 8h3M15 5v6M4 16h3M11 16h9M9 13v6',
  globe: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18',
  down: 'M6 9l6 6 6-6',
  close: 'M6 6l12 12M18 6 6 18',
};

/** @typedef {keyof typeof PATHS} Icon */

/** @param {Icon} name */
export const icon = (name) =>
  svg(
    'svg',
    { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' },
    svg('path', { d: PATHS[name] }),
  );
