import { t } from '../i18n/i18n.js';
import { button, copyBox } from './controls.js';
import { icon } from './icons.js';

/**
 * A link to pass on: by copying, by the phone's share sheet, or as a QR code.
 *
 * @param {string} label
 * @param {string} link
 */
export function shareBox(label, link) {
  const box = copyBox(label, link);
  /** @type {(name: 'share' | 'qr', action: () => unknown) => Node} */
  const iconButton = (name, action) =>
    button(icon(name), action, {
      class: 'icon-button',
      'aria-label': t(`invite.${name}`),
      title: t(`invite.${name}`),
    });
  // Closing the sheet is an error too.

  if ('share' in navigator) {
    box.append(iconButton('share', () => navigator.share({ url: link }).catch(() => {})));
  }
  box.append(iconButton('qr', async () => (await import('./qr-code.js')).showQrCode(link)));
  return box;
}
