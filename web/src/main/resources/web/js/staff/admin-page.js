/** @import { Site } from '../api/types.js' */
/** @import { AsyncPage } from '../router.js' */
import { call, get, post } from '../api/client.js';
import { me } from '../api/session.js';
import { refreshSite } from '../api/site.js';
import { t } from '../i18n/i18n.js';
import { loginPage } from '../pages/login.js';
import { navigate } from '../router.js';
import { checkbox, field, form } from '../ui/controls.js';
import { h, setChildren } from '../ui/dom.js';
import { toast, toastError } from '../ui/notifications.js';
import { shareBox } from '../ui/share.js';
import { keepLogins, loginCards } from './login-cards.js';
import { nameListField } from './name-list.js';

const INVITATION_DAYS = 7;

/**
 * What a founder or a teacher does first. The dashboard has the rest.
 *
 * @type {AsyncPage}
 */
export async function adminPage(params, signal) {
  if (!me()) return loginPage(params, signal);
  /** @type {Site} */
  const settings = await get('/admin/site');
  const title = t('admin.title');
  const content = h(
    'div',
    { class: 'column stack' },
    h('h1', {}, title),
    await loginCards(signal),
    nameCard(settings),
    doorCard(settings),
    accountsCard(),
    h('a', { href: '/q/swagger-ui', target: '_blank' }, t('admin.dashboard')),
  );
  return { title, content, layout: 'at-admin' };
}

/** @param {object} change */
async function save(change) {
  /** @type {Site} */
  const settings = await call('PATCH', '/admin/site', change);
  await refreshSite();
  toast(t('preferences.saved'));
  return settings;
}

/** @param {Site} settings */
const nameCard = ({ name, tagline, contact }) =>
  form(
    'card',
    save,
    field(t('admin.name'), { name: 'name', value: name, dir: 'auto', maxlength: 40 }),
    field(t('admin.tagline'), {
      name: 'tagline',
      value: tagline,
      dir: 'auto',
      maxlength: 120,
      required: false,
    }),
    field(
      t('admin.contact'),
      { name: 'contact', value: contact, dir: 'ltr', required: false },
      t('admin.contactHint'),
    ),
    h('button', { class: 'primary' }, t('tournament.save')),
  );

/** @param {Site} first the settings when the page was opened */
function doorCard(first) {
  const card = h('section', { class: 'card door' });
  const invitation = invitationForm();
  /** @param {Site} settings */
  function draw(settings) {
    const { membersOnly, signUp, guests } = settings;
    /** @param {object} change */
    const set = (change) => save(change).then(draw, (error) => (toastError(error), draw(settings)));
    setChildren(
      card,
      h('h2', {}, t('admin.door')),
      checkbox(t('admin.membersOnly'), membersOnly, (on) => set({ membersOnly: on })),
      !membersOnly &&
        checkbox(t('admin.invitationOnly'), signUp === 'invitation', (on) =>
          set({ signUp: on ? 'invitation' : 'open' }),
        ),
      !membersOnly && checkbox(t('admin.noGuests'), !guests, (on) => set({ guests: !on })),
      signUp === 'invitation' && invitation,
    );
  }
  draw(first);
  return card;
}

function invitationForm() {
  const link = h('div');
  /** @param {Record<string, string>} values */
  const invite = async ({ uses }) => {
    const made = await post('/admin/players/invitations', {
      uses: Number(uses),
      days: INVITATION_DAYS,
    });
    setChildren(link, shareBox(t('challenge.link'), made.url));
  };
  return form(
    'stack',
    invite,
    field(t('admin.uses'), { name: 'uses', type: 'number', min: 1, max: 1000, value: 1 }),
    h('button', {}, t('admin.invite')),
    link,
  );
}

function accountsCard() {
  const names = nameListField();
  const create = async () => {
    keepLogins((await names.submit((body) => post('/admin/players/batch', body))).items);
    await navigate('/admin');
  };
  return form(
    'card accounts',
    create,
    h('h2', {}, t('admin.accounts')),
    ['127.0.0.1', 'localhost'].includes(location.hostname) &&
      h('p', { class: 'notice' }, t('cards.localAddress')),
    names.element,
    h('button', { class: 'primary' }, t('admin.createAccounts')),
  );
}
