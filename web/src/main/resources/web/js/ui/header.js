import { ApiError } from '../api/http.js';
import { endedSession, me } from '../api/session.js';
import { LANGUAGES, language, loadLanguage, t } from '../i18n/i18n.js';
import { redraw } from '../router.js';
import { button, select } from './controls.js';
import { byId, setChildren, h } from './dom.js';
import { icon } from './icons.js';
import { playerLink } from './names.js';
import { toastError } from './notifications.js';
import { muteButton } from './sound.js';
import { toggleTheme } from './theme.js';

const LOGO = new URL('../../icon.svg', import.meta.url).href;

export function renderHeader() {
  const player = me();
  const ended = endedSession();
  setChildren(
    byId('header'),
    h(
      'a',
      { class: 'brand', href: '/' },
      h('img', { src: LOGO, alt: '', width: 28, height: 28 }),
      t('app.name'),
    ),
    h(
      'nav',
      {},
      h('a', { href: '/' }, t('nav.play')),
      h('a', { class: 'wide-only', href: '/puzzles' }, t('nav.puzzles')),
      h('a', { class: 'wide-only', href: '/analysis' }, t('nav.analysis')),
      h('a', { href: '/leaderboard' }, t('nav.leaderboard')),
      h('a', { href: '/rules' }, t('nav.rules')),
    ),
    h(
      'div',
      { class: 'preferences' },
      select(
        t('nav.language'),
        Object.entries(LANGUAGES).map(([code, { name }]) => [code, name]),
        language(),
        switchLanguage,
      ),
      muteButton(),
      button(icon('theme'), toggleTheme, { class: 'plain', 'aria-label': t('nav.theme') }),
    ),
    h(
      'div',
      { class: 'who' },
      player && playerLink(player.username, player.guest, player.bot),
      ended && h('b', { class: 'problem', role: 'status' }, t(`account.${ended.code}`)),
      !player && h('a', { href: '/login' }, t('account.logIn')),
      !ended && (!player || player.guest) && h('a', { href: '/signup' }, t('account.signUp')),
    ),
  );
}

/** @param {string} code */
async function switchLanguage(code) {
  await loadLanguage(code).catch(() => toastError(new ApiError({ code: 'network' })));
  renderHeader();
  byId('header').querySelector('select')?.focus();
  redraw();
}
