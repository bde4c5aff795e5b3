/** @import { LiveGame } from './live-game.js' */
import { url } from '../api/http.js';
import { t } from '../i18n/i18n.js';
import { DEFAULT_LEVEL, LEVELS } from '../lobby/choices.js';
import { button, select } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { toast } from '../ui/notifications.js';

/**
 * The link and the code of a table that waits for players.
 *
 * @param {LiveGame} live
 * @param {string} code
 */
export function invitation(live, code) {
  const link = location.origin + url`/t/${code}`;
  const box = h('input', {
    readonly: true,
    dir: 'ltr',
    value: link,
    'aria-label': t('invite.link'),
  });
  box.addEventListener('focus', () => box.select());
  const copy = async () => {
    box.select();
    // The clipboard API is unavailable over plain HTTP, as on a home network.
    if (navigator.clipboard) await navigator.clipboard.writeText(link);
    else document.execCommand('copy');
    toast(t('invite.copied'));
  };
  const level = select(
    t('setup.level'),
    LEVELS.map((it) => [String(it), t('name.bot', { level: it })]),
    String(DEFAULT_LEVEL),
  );
  return h(
    'section',
    { class: 'invitation card centred' },
    h('h2', {}, t('invite.title')),
    h('div', { class: 'row' }, box, button(t('invite.copy'), copy, { class: 'primary' })),
    h('p', {}, t('invite.orCode')),
    h('p', { class: 'code', dir: 'ltr' }, `${code.slice(0, 4)}-${code.slice(4)}`),
    h(
      'div',
      { class: 'row' },
      level,
      button(t('invite.addBot'), () => live.act('/bots', 'POST', { level: Number(level.value) })),
    ),
  );
}
