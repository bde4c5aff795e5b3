import { post } from '../api/client.js';
import { ApiError } from '../api/http.js';
import { errorText, t } from '../i18n/i18n.js';
import { PASS } from '../board/notation.js';
import { navigate } from '../router.js';
import { form, select } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { analysisLink, originOf } from './link.js';

const NOTATIONS = /** @type {const} */ (['standard', 'wallsFromAbove', 'firstPlayerOnTop']);

/** A position has five fields between slashes, and no tags. */
const POSITION = /^[^[/]*(\/[^[/]*){4}$/;

/**
 * Opens a pasted position or game on the analysis board.
 *
 * @param {import('../api/types.js').Setup} setup for a text that names none
 */
export function pasteForm({ mode, size, players }) {
  const notation = select(
    t('paste.notation'),
    NOTATIONS.map((name) => [name, t(`notation.${name}`)]),
    'standard',
  );
  /** @param {Record<string, string>} values */
  const open = async ({ text }) => {
    const analysis = await post('/analysis/position', {
      ...(!/\[\s*mode\s/i.test(text) && { mode, size, players }),
      [POSITION.test(text) ? 'position' : 'moves']: text,
      notation: notation.value,
    }).catch(explain);
    const moves = analysis.moves.filter((/** @type {string} */ move) => move !== PASS);
    await navigate(analysisLink(originOf(analysis), moves.join('-')));
  };
  return form(
    'stack paste',
    open,
    h(
      'label',
      { class: 'field' },
      h('span', {}, t('paste.label')),
      h('textarea', {
        name: 'text',
        rows: 4,
        dir: 'ltr',
        required: true,
        spellcheck: 'false',
        autocapitalize: 'none',
        placeholder: '1. e2 e8 2. e3 hd6',
      }),
    ),
    h('div', { class: 'row' }, notation, h('button', { class: 'primary' }, t('paste.open'))),
  );
}

/**
 * Adds to an error which move is at fault, and which notation would fit.
 *
 * @param {unknown} error
 */
function explain(error) {
  if (!(error instanceof ApiError)) throw error;
  const { moveNumber, notation, code, detail } = error.problem;
  const parts = [
    moveNumber && t('paste.move', { number: moveNumber }),
    errorText(error),
    notation && t('paste.try', { notation: t(`notation.${notation}`) }),
    // Only the server's own words name the faulty part.
    !notation && ['bad_notation', 'illegal_position'].includes(code) && `\u2066${detail}\u2069`,
  ];
  throw new ApiError({ code: 'explained', detail: parts.filter(Boolean).join(' ') });
}
