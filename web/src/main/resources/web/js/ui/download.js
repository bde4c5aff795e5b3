import { withToken } from '../api/client.js';
import { ApiError } from '../api/http.js';
import { exclusive } from './controls.js';
import { h } from './dom.js';
import { toastError } from './notifications.js';

/**
 * A link to a file of the API. It is fetched with the user's token, which a plain link cannot send.
 *
 * @param {string} label
 * @param {string} path relative to /api/v1
 * @param {string} name of the file
 */
export function downloadLink(label, path, name) {
  const href = `/api/v1${path}`;
  /** @param {string | null} token */
  const fetchFile = async (token) => {
    const failed = () => Promise.reject(new ApiError({ code: 'network' }));
    const response = await fetch(href, {
      headers: token ? { Authorization: `Bearer ${token}` } : {},
    }).catch(failed);
    if (!response.ok) throw new ApiError(await response.json().catch(failed));
    return response.blob().catch(failed);
  };
  const save = async () =>
    h('a', { href: URL.createObjectURL(await withToken(fetchFile)), download: name }).click();
  return h('a', { href, download: name, onclick: exclusive(save, toastError) }, label);
}
