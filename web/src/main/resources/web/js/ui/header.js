import { headerToggle } from '../activity/toggle.js';
import { ApiError } from '../api/http.js';
import { endedSession, me } from '../api/session.js';
import { site } from '../api/site.js';
import { LANGUAGES, language, loadLanguage, number, siteName, t } from '../i18n/i18n.js';
import { saveLanguage } from '../notifications/language.js';
import { unreadCount } from '../notifications/unread.js';
import { redraw, setTitleCount } from '../router.js';
import { drawAnnouncement, drawFooter } from '../site/footer.js';
import { button, select } from './controls.js';
import { byId, h, patch, setChildren } from './dom.js';
import { icon } from './icons.js';
import { playerLink } from './names.js';
import { toastError } from './notifications.js';
import { muteButton } from './sound.js';
import { toggleTheme } from './theme.js';

// The server sends the current file under any version.
const BUILT_IN_LOGO = '/static/current/icon.svg';

const MOST_COUNTED = 99;

/** It is shown only while something is unread. */
const bell = h('a', { class: 'bell', href: '/inbox', hidden: true });

export function drawUnreadCount() {
  const count = unreadCount();
  const text = count > MOST_COUNTED ? `${number(MOST_COUNTED)}+` : number(count);
  bell.hidden = !count;
  bell.setAttribute('aria-label', t('inbox.unread', { count }));
  patch(bell, count > 0 && [icon('bell'), text]);
  setTitleCount(count ? text : '');
}

export function renderHeader() {
  drawUnreadCount();
  drawFooter();
  drawAnnouncement();
  const player = me();
  const ended = endedSession();
  setChildren(
    byId('header'),
    h(
      'a',
      { class: 'brand', href: '/', 'aria-label': siteName() },
      h('img', { src: site().logo ?? BUILT_IN_LOGO, alt: '', width: 28, height: 28 }),
      h('bdi', {}, siteName()),
    ),
    h(
      'nav',
      {},
      h('a', { class: 'wide-only', href: '/' }, t('nav.play')),
      h('a', { href: '/learn' }, t('nav.learn')),
      h('a', { href: '/puzzles' }, t('nav.puzzles')),
      h('a', { href: '/tournaments' }, t('tournament.title')),
      h('a', { href: '/leaderboard' }, t('nav.leaderboard')),
      h('a', { class: 'wide-only', href: '/analysis' }, t('nav.analysis')),
      h('a', { href: '/rules' }, t('nav.rules')),
    ),
    headerToggle,
    h(
      'div',
      { class: 'preferences' },
      h(
        'span',
        { class: 'language' },
        icon('globe'),
        select(
          t('nav.language'),
          Object.entries(LANGUAGES).map(([code, { name }]) => [code, name]),
          language(),
          switchLanguage,
        ),
      ),
      muteButton(),
      button(icon('theme'), toggleTheme, { class: 'plain', 'aria-label': t('nav.theme') }),
    ),
    h(
      'div',
      { class: 'who' },
      bell,
      player && playerLink(player.username, player.guest, player.bot),
      ended && h('b', { class: 'problem', role: 'status' }, t(`account.${ended.code}`)),
      !player && h('a', { href: '/login' }, t('account.logIn')),
      !ended &&
        (!player || player.guest) &&
        site().signUp === 'open' &&
        h('a', { class: 'sign-up', href: '/signup' }, t('account.signUp')),
    ),
  );
}

/** @param {string} code */
async function switchLanguage(code) {
  await loadLanguage(code).catch(() => toastError(new ApiError({ code: 'network' })));
  saveLanguage();
  renderHeader();
  byId('header').querySelector('select')?.focus();
  redraw();
}
