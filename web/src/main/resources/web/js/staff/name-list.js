import { ApiError } from '../api/http.js';
import { errorText, t } from '../i18n/i18n.js';
import { h, setChildren } from '../ui/dom.js';

/** A box for a pasted list of names, which shows what the server finds wrong with each line. */
export function nameListField() {
  const box = h('textarea', {
    name: 'usernames',
    dir: 'auto',
    rows: 8,
    required: true,
    autocapitalize: 'none',
    spellcheck: 'false',
  });
  const faults = h('ul', { class: 'problem faults', role: 'alert' });
  return {
    element: h(
      'div',
      {},
      h(
        'label',
        { class: 'field' },
        h('span', {}, t('names.label')),
        box,
        h('small', {}, t('names.hint')),
      ),
      faults,
    ),
    /**
     * @template T
     * @param {(body: { usernames: string }) => Promise<T>} request
     */
    async submit(request) {
      setChildren(faults);
      try {
        return await request({ usernames: box.value });
      } catch (error) {
        const lines = error instanceof ApiError && error.problem.lines;
        if (!lines) throw error;
        setChildren(
          faults,
          lines.map((fault) =>
            h(
              'li',
              {},
              t('paste.line', { number: fault.line ?? 0, move: fault.name ?? '' }),
              ' ',
              errorText(new ApiError(fault)),
            ),
          ),
        );
        throw new ApiError({ code: 'bad_request', rule: 'lines' });
      }
    },
  };
}
