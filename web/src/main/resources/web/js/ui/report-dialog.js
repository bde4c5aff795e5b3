import { post } from '../api/client.js';
import { ensureSession } from '../api/session.js';
import { t } from '../i18n/i18n.js';
import { button, field, select } from './controls.js';
import { openFormDialog } from './dialog.js';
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
  const open = () => {
    const reason = select(
      t('report.reason'),
      REASONS.map((it) => [it, t(`report.${it}`)]),
      REASONS[0],
    );
    /** @param {Record<string, string>} values */
    const send = async ({ text }) => {
      await ensureSession();
      await post('/reports', { username: playerId, reason: reason.value, gameId, text });
      toast(t('report.sent'));
    };
    openFormDialog(
      t('report.title', { name }),
      t('report.send'),
      send,
      reason,
      field(
        t('report.text'),
        { name: 'text', required: false, dir: 'auto', maxlength: 500 },
        t('report.hint'),
      ),
    );
  };
  return button(gameId ? t('report.title', { name }) : t('report.button'), open, {
    class: 'plain',
  });
}
