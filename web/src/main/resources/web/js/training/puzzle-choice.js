// Which puzzle comes next.

/** @import { Puzzle, Theme } from '../api/types.js' */
import { get } from '../api/client.js';
import { hasCode, url } from '../api/http.js';
import { t } from '../i18n/i18n.js';
import { navigate } from '../router.js';
import { readStored, writeStored } from '../storage.js';
import { select } from '../ui/controls.js';
import { h } from '../ui/dom.js';

/** @type {Theme[]} */
const THEMES = [
  'detour',
  'quiet_wall',
  'two_walls',
  'jump',
  'sidestep',
  'right_route',
  'keep_the_wall',
  'save',
  'pawn_race',
];
const DIFFICULTIES = /** @type {const} */ (['easier', 'normal', 'harder']);

/** @returns {{ theme: string, difficulty: string }} */
const filter = () => ({ theme: '', difficulty: 'normal', ...readStored('puzzleFilter') });

/**
 * @param {string} id a puzzle's, `daily` or `failed`; empty for the next of the user's choice
 * @returns {Promise<Puzzle>}
 */
export function loadPuzzle(id) {
  if (id === 'failed') {
    return get('/puzzles/next?failed=true').catch((error) => {
      if (!hasCode(error, 'not_found', 'unauthenticated')) throw error;
      return loadPuzzle('');
    });
  }
  const chosen = Object.entries(filter()).filter(([, value]) => value);
  return get(id ? url`/puzzles/${id}` : `/puzzles/next?${new URLSearchParams(chosen)}`);
}

/** A new choice opens a puzzle that fits it. */
export function puzzleFilter() {
  /** @type {(name: string) => (value: string) => unknown} */
  const choose = (name) => (value) => {
    writeStored('puzzleFilter', { ...filter(), [name]: value });
    return navigate('/puzzles');
  };
  /** @type {[string, string][]} */
  const themes = THEMES.map((theme) => [theme, t(`theme.${theme}`)]);
  return h(
    'div',
    { class: 'row puzzle-filter' },
    select(
      t('puzzle.theme'),
      [['', t('puzzle.anyTheme')], ...themes],
      filter().theme,
      choose('theme'),
    ),
    select(
      t('puzzle.difficulty'),
      DIFFICULTIES.map((it) => [it, t(`difficulty.${it}`)]),
      filter().difficulty,
      choose('difficulty'),
    ),
  );
}
