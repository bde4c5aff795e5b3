import { get } from '../api/client.js';
import { url } from '../api/http.js';
import { me } from '../api/session.js';
import { t } from '../i18n/i18n.js';
import { LEVELS, loadChoices } from '../lobby/choices.js';
import { start } from '../lobby/start.js';
import { button } from '../ui/controls.js';

/**
 * Starts a classic game without a clock against the level after the best one beaten.
 *
 * @param {boolean} primary
 */
export async function botButton(primary) {
  const player = me();
  /** @type {number[]} */
  const beaten = player
    ? await get(url`/learning/players/${player.id}`).then(
        (it) => it.levelsBeaten,
        () => [],
      )
    : [];
  const level = Math.min(Math.max(0, ...beaten) + 1, LEVELS.length);
  const play = () =>
    start({ ...loadChoices('bot'), mode: 'classic', size: 9, players: 2, clock: null, level });
  return button(t('learn.playLevel', { level }), play, { class: primary && 'primary' });
}
