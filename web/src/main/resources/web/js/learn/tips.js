/** @type {import('../api/types.js').Tip[]} each has a lesson of the same name */
export const TIPS = [
  'count_paths',
  'wait_with_walls',
  'pair_walls',
  'stay_open',
  'keep_last_walls',
];
