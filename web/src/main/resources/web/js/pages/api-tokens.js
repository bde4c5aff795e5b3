import { call, get, post } from '../api/client.js';
import { url } from '../api/http.js';
import { timeText } from '../i18n/format.js';
import { t } from '../i18n/i18n.js';
import { button, copyBox, field, form } from '../ui/controls.js';
import { h, setChildren } from '../ui/dom.js';

/** @typedef {{ id: string, name: string, lastUsedAt: string | null }} ApiToken */

/** @type {Map<string, string>} new tokens by id, shown on every visit until the user has saved them */
const unsaved = new Map();

/** Lists, makes and revokes the user's API tokens. */
export async function apiTokensCard() {
  const list = h('ul', { class: 'people' });
  const secret = h('div', { class: 'stack' });
  async function refresh() {
    /** @type {{ items: ApiToken[] }} */
    const { items } = await get('/auth/api-tokens');
    setChildren(list, items.map(row));
    setChildren(secret, items.flatMap(secretParts));
  }

  /** @param {ApiToken} token */
  function secretParts({ id, name }) {
    const token = unsaved.get(id);
    return token
      ? [
          h('p', { class: 'notice' }, h('bdi', {}, name), t('app.separator'), t('tokens.once')),
          copyBox(t('tokens.secret'), token),
          button(t('recovery.saved'), () => (unsaved.delete(id), refresh())),
        ]
      : [];
  }

  /** @param {ApiToken} token */
  const row = ({ id, name, lastUsedAt }) => {
    const revoke = async () => {
      await call('DELETE', url`/auth/api-tokens/${id}`);
      await refresh();
    };
    const used = lastUsedAt ? t('tokens.used', { time: timeText(lastUsedAt) }) : t('tokens.unused');
    return h(
      'li',
      {},
      h('p', {}, h('bdi', {}, name), h('small', {}, used)),
      button(t('tokens.revoke'), revoke),
    );
  };
  /** @param {Record<string, string>} values */
  const create = async ({ tokenName }) => {
    const { id, apiToken } = await post('/auth/api-tokens', { name: tokenName });
    card.reset();
    unsaved.set(id, apiToken);
    // Shown at once, in case the list cannot be read.
    secret.append(...secretParts({ id, name: tokenName, lastUsedAt: null }));
    await refresh();
  };
  const card = form(
    'card api-tokens',
    create,
    h('h2', {}, t('tokens.title')),
    h('p', {}, t('tokens.note')),
    list,
    secret,
    field(t('tokens.name'), { name: 'tokenName', maxlength: 60, dir: 'auto', autocomplete: 'off' }),
    h('button', {}, t('tokens.create')),
  );
  await refresh();
  return card;
}
