import { get } from '../api/client.js';
import { url } from '../api/http.js';
import { t } from '../i18n/i18n.js';
import { pageSignal } from '../router.js';
import { button } from './controls.js';
import { openDialog } from './dialog.js';
import { svg } from './dom.js';

/** Scanners need this many light modules around a code. */
const MARGIN = 4;

/** @param {string} link */
export async function qrCode(link) {
  /** @type {{ rows: string[] }} */
  const { rows } = await get(url`/site/qr?text=${link}`);
  const side = rows.length + 2 * MARGIN;
  const d = rows
    .flatMap((row, y) =>
      [...row].map((module, x) => (module === '1' ? `M${x + MARGIN} ${y + MARGIN}h1v1h-1z` : '')),
    )
    .join('');
  return svg(
    'svg',
    { class: 'qr-code', viewBox: `0 0 ${side} ${side}`, role: 'img', 'aria-label': t('invite.qr') },
    svg('rect', { width: side, height: side, fill: '#fff' }),
    svg('path', { d, fill: '#000' }),
  );
}

/** @param {string} link */
export async function showQrCode(link) {
  const page = pageSignal();
  const code = await qrCode(link);
  const shown = new AbortController();
  const close = () => shown.abort();
  page.addEventListener('abort', close);
  if (!page.aborted) {
    openDialog(t('invite.qr'), shown.signal, close, code, button(t('action.close'), close));
  }
}
