/** @import { Report } from '../api/types.js' */
/** @import { AsyncPage } from '../router.js' */
import { url } from '../api/http.js';
import { me } from '../api/session.js';
import { joinParts, timeText } from '../i18n/format.js';
import { isolate, t } from '../i18n/i18n.js';
import { loginPage } from '../pages/login.js';
import { h } from '../ui/dom.js';
import { pagedList } from '../ui/paged-list.js';

/** @type {AsyncPage} */
export async function reportsPage(params, signal) {
  if (!me()) return loginPage(params, signal);
  const title = t('staff.reports');
  const list = h('ul', { class: 'people' });
  const more = await pagedList(
    '/admin/players/reports?limit=50',
    list,
    (/** @type {{ report: Report }} */ { report }) => reportRow(report, true),
  );
  return {
    title,
    content: h(
      'section',
      { class: 'card column' },
      h('h1', {}, title),
      list.hasChildNodes() ? list : h('p', { class: 'empty' }, t('staff.noReports')),
      more,
    ),
  };
}

/**
 * @param {Report} report
 * @param {boolean} named whether it links to the reported player
 */
export const reportRow = ({ username, reporter, reason, text, gameId, at }, named) =>
  h(
    'li',
    {},
    h(
      'p',
      {},
      named && h('a', { href: url`/player/${username}` }, h('bdi', {}, username)),
      h('b', {}, t(`report.${reason}`)),
      text && h('span', { dir: 'auto' }, text),
      h('small', {}, joinParts(isolate(reporter), timeText(at))),
    ),
    gameId && h('a', { href: url`/game/${gameId}/review` }, t('activity.toGame')),
  );
