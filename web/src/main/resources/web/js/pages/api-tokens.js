import { call, get, post } from '../api/client.js';
import { url } from '../api/http.js';
import { timeText } from '../i18n/format.js';
import { t } from '../i18n/i18n.js';
import { button, copyBox, field, form } from '../ui/controls.js';
import { h, setChildren } from '../ui/dom.js';

/** @typedef {{ id: string, name: string, lastUsedAt: string | null }} ApiToken */

/** Lists, makes and revokes the user's API tokens. */
export async function apiTokensCard() {
  const list = h('ul', { class: 'people' });
  const secret = h('div', { class: 'stack' });
  const refresh = async () => setChildren(list, (await get('/auth/api-tokens')).items.map(row));
  /** @param {ApiToken} token */
  const row = ({ id, name, lastUsedAt }) => {
    const revoke = async () => {
      await call('DELETE', url`/auth/api-tokens/${id}`);
      setChildren(secret);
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
    const { apiToken } = await post('/auth/api-tokens', { name: tokenName });
    card.reset();
    setChildren(
      secret,
      h('p', { class: 'notice' }, t('tokens.once')),
      copyBox(t('tokens.secret'), apiToken),
    );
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
