/** @import { AsyncPage } from '../router.js' */
import { send, url } from '../api/http.js';
import { LANGUAGES, language, t } from '../i18n/i18n.js';
import { h } from '../ui/dom.js';

/** The Content-Security-Policy takes markup from this Trusted Types policy alone. */
const policy = Reflect.get(window, 'trustedTypes')?.createPolicy('site-page', {
  createHTML: (/** @type {string} */ html) => html,
});

/** @type {AsyncPage} */
export async function sitePage([name]) {
  const page = await send('GET', url`/site/pages/${name}?language=${language()}`);
  const title = t(`site.${/** @type {'about' | 'terms' | 'privacy'} */ (name)}`);
  const text = h('div', { class: 'prose', lang: page.language, dir: LANGUAGES[page.language].dir });
  // eslint-disable-next-line no-restricted-properties -- The server has escaped the Markdown's HTML, and cleaned its links.
  text.innerHTML = policy?.createHTML(page.html) ?? page.html;
  return {
    title,
    content: h(
      'article',
      { class: 'card column' },
      !text.querySelector('h1') && h('h1', {}, title),
      text,
    ),
  };
}
