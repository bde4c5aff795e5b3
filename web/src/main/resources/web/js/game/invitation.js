/** @import { LiveGame } from './live-game.js' */
import { url } from '../api/http.js';
import { t } from '../i18n/i18n.js';
import { DEFAULT_LEVEL, LEVELS } from '../lobby/choices.js';
import { button, select } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { shareBox } from '../ui/share.js';

/**
 * The link and the code of a table that waits for players.
 *
 * @param {LiveGame} live
 * @param {string} code
 */
export function invitation(live, code) {
  const level = select(
    t('setup.level'),
    LEVELS.map((it) => [String(it), t('name.bot', { level: it })]),
    String(DEFAULT_LEVEL),
  );
  const addBot = h(
    'div',
    { class: 'row' },
    level,
    button(t('invite.addBot'), () => live.act('/bots', 'POST', { level: Number(level.value) })),
  );
  const element = h(
    'section',
    { class: 'invitation card centred' },
    h('h2', {}, t('invite.title')),
    shareBox(t('invite.link'), location.origin + url`/t/${code}`),
    h('p', {}, t('invite.orCode')),
    h('p', { class: 'code', dir: 'ltr' }, `${code.slice(0, 4)}-${code.slice(4)}`),
    addBot,
  );
  return {
    element,
    draw() {
      element.hidden = live.game.status !== 'waiting';
      addBot.hidden = !live.mySeats.some((seat) => seat === live.game.hostSeat);
    },
  };
}
