import { isStaff, me } from '../api/session.js';
import { site } from '../api/site.js';
import { t } from '../i18n/i18n.js';
import { readStored, writeStored } from '../storage.js';
import { button } from '../ui/controls.js';
import { byId, h, setChildren } from '../ui/dom.js';
import { icon } from '../ui/icons.js';

/**
 * @param {string} href
 * @param {string} text
 */
const outsideLink = (href, text) =>
  h('a', { href, target: '_blank', rel: 'noreferrer', dir: 'auto' }, text);

/** For wherever a player is told to ask an admin. Null until the owner gives a contact. */
export function contactLink() {
  const { contact } = site();
  return contact ? outsideLink(contact, t('site.contact')) : null;
}

export function drawFooter() {
  const { pages, links } = site();
  setChildren(
    byId('footer'),
    pages.map((name) => h('a', { href: `/${name}` }, t(`site.${name}`))),
    links.map(({ title, url }) => outsideLink(url, title)),
    contactLink(),
    isStaff() && h('a', { href: '/reports' }, t('staff.reports')),
    me()?.admin && h('a', { href: '/admin' }, t('admin.title')),
  );
}

export function drawAnnouncement() {
  const { announcement } = site();
  const key = JSON.stringify(announcement);
  const dismiss = () => {
    writeStored('announcement', key);
    drawAnnouncement();
  };
  const line = byId('announcement');
  line.hidden = !announcement || readStored('announcement') === key;
  setChildren(
    line,
    h('p', { dir: 'auto' }, announcement?.text),
    button(icon('close'), dismiss, { class: 'plain', 'aria-label': t('activity.dismiss') }),
  );
}
