import { svg } from '../ui/dom.js';

/** A shape for each seat, so that pawns differ by more than colour. */
const SHAPES = [
  'M-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0',
  'M0-3.4 3.4 0 0 3.4-3.4 0Z',
  'M0-3 3.2 2.7H-3.2Z',
  'M-2.6-2.6H2.6V2.6H-2.6Z',
];

/** @param {number} seat */
export const pawnShape = (seat) => svg('path', { class: `pawn seat-${seat}`, d: SHAPES[seat] });

/** @param {number} seat */
export const pawnIcon = (seat) =>
  svg('svg', { class: 'pawn-icon', viewBox: '-4 -4 8 8', 'aria-hidden': 'true' }, pawnShape(seat));
