/** @import { Profile, Report } from '../api/types.js' */
import { get, post } from '../api/client.js';
import { hasCode, url } from '../api/http.js';
import { me } from '../api/session.js';
import { joinParts } from '../i18n/format.js';
import { t } from '../i18n/i18n.js';
import { navigate, redraw } from '../router.js';
import { button, checkbox, field } from '../ui/controls.js';
import { confirmDialog, openFormDialog } from '../ui/dialog.js';
import { h } from '../ui/dom.js';
import { keepLogins } from './login-cards.js';
import { reportRow } from './reports-page.js';

/** @typedef {(action: string, body?: object) => Promise<any>} Act */

/**
 * What the staff can do to a player. Null if this one is out of the user's reach.
 *
 * @param {Profile} profile
 * @param {AbortSignal} signal
 */
export async function moderationCard(profile, signal) {
  const path = url`/admin/players/${profile.id}`;
  const found = await Promise.all([get(path), get(`${path}/fair-play`)]).catch((error) => {
    if (!hasCode(error, 'forbidden')) throw error;
  });
  if (!found) return null;
  const [account, evidence] = found;
  /** @type {Report[]} */
  const reports = evidence.reports.filter((/** @type {Report} */ it) => it.open);
  /** @type {Act} */
  const act = (action, body = {}) => post(`${path}/${action}`, body);
  const forAdmin = !!me()?.admin && !profile.guest && !account.admin;
  const resetPassword = async () => {
    if (!(await confirmDialog(t('staff.resetQuestion'), t('staff.reset'), signal))) return;
    keepLogins([{ username: profile.username, ...(await act('reset-password')) }]);
    await navigate('/admin');
  };
  return h(
    'section',
    { class: 'card moderation' },
    h('h2', {}, t('staff.title')),
    evidence.flags.length > 0 &&
      h(
        'p',
        { class: 'notice' },
        joinParts(
          ...evidence.flags.map(
            (/** @type {'engine_moves' | 'engine_requests' | 'boosted' | 'throws_games'} */ flag) =>
              t(`staff.${flag}`),
          ),
        ),
      ),
    reports.length > 0 &&
      h(
        'ul',
        { class: 'people' },
        reports.map((report) => reportRow(report, false)),
      ),
    h(
      'div',
      { class: 'row' },
      reports.length > 0 && button(t('staff.dismiss'), () => act('dismiss').then(redraw)),
      !profile.guest && button(t('staff.rename'), () => askToRename(act)),
      profile.banned
        ? button(t('staff.unban'), () => askToUnban(act))
        : button(t('staff.ban'), () => askToBan(profile, act), { class: 'danger' }),
      forAdmin &&
        button(t(account.moderator ? 'staff.revoke' : 'staff.grant'), () =>
          act(account.moderator ? 'revoke-moderator' : 'grant-moderator').then(redraw),
        ),
      forAdmin && button(t('staff.reset'), resetPassword),
    ),
  );
}

const reasonField = () =>
  field(t('report.reason'), { name: 'reason', required: false, dir: 'auto', maxlength: 500 });

/** @param {{ username: string }} account */
const showProfile = ({ username }) => navigate(url`/player/${username}`, { replace: true });

/** @param {Act} act */
const askToRename = (act) =>
  openFormDialog(
    t('staff.rename'),
    t('staff.rename'),
    (values) => act('rename', values).then(showProfile),
    field(
      t('account.username'),
      { name: 'username', required: false, dir: 'auto', autocomplete: 'off' },
      t('staff.renameHint'),
    ),
    reasonField(),
  );

/**
 * @param {Profile} profile
 * @param {Act} act
 */
function askToBan({ guest }, act) {
  const chosen = { refund: false, rename: false };
  /** @param {Record<string, string>} values */
  const ban = async ({ reason }) => {
    const banned = await act('ban', { reason, refund: chosen.refund });
    await showProfile(chosen.rename ? await act('rename', { reason }) : banned);
  };
  openFormDialog(
    t('staff.ban'),
    t('staff.ban'),
    ban,
    reasonField(),
    !guest && checkbox(t('staff.alsoRename'), false, (on) => (chosen.rename = on)),
    !guest && checkbox(t('staff.refund'), false, (on) => (chosen.refund = on)),
  );
}

/** @param {Act} act */
function askToUnban(act) {
  let restore = false;
  openFormDialog(
    t('staff.unban'),
    t('staff.unban'),
    ({ reason }) => act('unban', { reason, restore }).then(showProfile),
    reasonField(),
    checkbox(t('staff.restore'), false, (on) => (restore = on)),
  );
}
