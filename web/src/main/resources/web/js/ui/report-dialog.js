import { post } from '../api/client.js';
import { ensureSession } from '../api/session.js';
import { t } from '../i18n/i18n.js';
import { pageSignal } from '../router.js';
import { button, field, form, select } from './controls.js';
import { openDialog } from './dialog.js';
import { h } from './dom.js';
import { toast } from './notifications.js';

const REASONS = /** @type {const} */ (['engine', 'boosting', 'stalling', 'name', 'other']);

/**
 * A button that reports a player to the admins.
 *
 * @param {string} playerId
 * @param {string} name as it is shown
 * @param {string} [gameId]
 */
export function reportButton(playerId, name, gameId) {
  return button(
    gameId ? t('report.title', { name }) : t('report.button'),
    () => {
      const shown = new AbortController();
      const close = () => shown.abort();
      let reason = String(REASONS[0]);
      /** @param {Record<string, string>} values */
      const send = async ({ text }) => {
        await ensureSession();
        await post('/reports', { username: playerId, reason, gameId, text });
        close();
        toast(t('report.sent'));
      };
      const content = form(
        'stack',
        send,
        select(
          t('report.reason'),
          REASONS.map((it) => [it, t(`report.${it}`)]),
          reason,
          (value) => (reason = value),
        ),
        field(
          t('report.text'),
          { name: 'text', required: false, dir: 'auto', maxlength: 500 },
          t('report.hint'),
        ),
        h(
          'div',
          { class: 'row' },
          button(t('action.cancel'), close),
          h('button', { class: 'primary' }, t('report.send')),
        ),
      );
      pageSignal().addEventListener('abort', close);
      openDialog(t('report.title', { name }), shown.signal, close, content);
    },
    { class: 'plain' },
  );
}
