import { post } from '../api/client.js';
import { ApiError, hasCode, isTransient } from '../api/http.js';
import { setupText } from '../i18n/format.js';
import { errorText, t } from '../i18n/i18n.js';
import { PASS } from '../board/notation.js';
import { navigate } from '../router.js';
import { readStored, writeStored } from '../storage.js';
import { form, select } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { toast } from '../ui/notifications.js';
import { analysisLink, originOf } from './link.js';
import { SETUPS } from './setups.js';

const NOTATIONS = /** @type {const} */ (['standard', 'wallsFromAbove', 'firstPlayerOnTop', 'qtp']);

/** A position is one line, with five fields between slashes and no tags. */
const POSITION = /^[^[/\n]*(\/[^[/\n]*){4}$/;

/** A tag or a command of QTP that names a part of the set-up. */
const NAMES_SETUP =
  /\[\s*(?:mode|variant|size|players)\b|^(?:mode|size|players): *(?:\d|classic|center|race)|board.?size/im;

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
    const written = {
      [POSITION.test(text.trim()) ? 'position' : 'moves']: text,
      // Without one, a tag of the record may name it.
      notation: notation.value === 'standard' ? null : notation.value,
    };
    const { request, analysis } = await (NAMES_SETUP.test(text)
      ? read(written).catch(explain)
      : readInAnySetup(written, { mode, size, players }));
    const moves = analysis.moves.filter((/** @type {string} */ move) => move !== PASS);
    const link = analysisLink(originOf(analysis), moves.join('-'));
    writeStored('pasted', { link, request });
    await navigate(link);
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
 * @param {object} request
 * @returns {Promise<{ request: object, analysis: import('../api/types.js').Analysis }>}
 */
const read = (request) =>
  post('/analysis/position', request).then(
    (analysis) => ({ request, analysis }),
    (error) => {
      if (!hasCode(error, 'bad_notation') || error.problem.rule !== 'qtp_log') throw error;
      const asQtp = { ...request, notation: 'qtp' };
      return post('/analysis/position', asQtp).then((analysis) => ({ request: asQtp, analysis }));
    },
  );

/**
 * Tries the board's own set-up, and then the others of its mode and the standard one. If none fits,
 * the error is that of the one in which most moves were legal.
 *
 * @param {object} written
 * @param {import('../api/types.js').Setup} own
 */
async function readInAnySetup(written, own) {
  const others = SETUPS.filter(
    (it, at) => (it.mode === own.mode || at === 0) && setupText(it) !== setupText(own),
  );
  let furthest = { setup: own, error: new ApiError({ code: 'bad_notation', moveNumber: -1 }) };
  for (const setup of [own, ...others]) {
    try {
      const found = await read({ ...setup, ...written });
      if (setup !== own) toast(t('paste.readAs', { setup: setupText(setup) }));
      return found;
    } catch (error) {
      if (!(error instanceof ApiError) || isTransient(error)) throw error;
      if ((error.problem.moveNumber ?? 0) > (furthest.error.problem.moveNumber ?? 0)) {
        furthest = { setup, error };
      }
      // The server has named a notation that fits, or the text is unreadable in any set-up.
      if (error.problem.notation || hasCode(error, 'bad_notation')) break;
    }
  }
  return explain(
    furthest.error,
    furthest.setup === own ? '' : t('paste.readAs', { setup: setupText(furthest.setup) }),
  );
}

/**
 * @param {import('./link.js').Origin} origin
 * @param {string[]} moves
 * @returns {object | null} the request that read the last paste, if this line is that game
 */
export function pastedRecord(origin, moves) {
  const pasted = readStored('pasted');
  return pasted?.link === analysisLink(origin, moves.join('-')) ? pasted.request : null;
}

/**
 * Adds to an error which move is at fault, and which notation would fit.
 *
 * @param {unknown} error
 * @param {string} [first] said before it
 * @returns {never}
 */ export function explain(error, first = '') {
  if (!(error instanceof ApiError)) throw error;
  const {
    moveNumber,
    line,
    move = '',
    notation,
    otherNotation,
    code,
    rule,
    detail,
  } = error.problem;
  const translated = notation || (moveNumber && !rule) || (rule === 'several_games' && !moveNumber);
  const parts = [
    first,
    moveNumber &&
      (line === undefined
        ? t('paste.move', { number: moveNumber, move })
        : t('paste.line', { number: line, move })),
    errorText(error),
    notation && t('paste.try', { notation: t(`notation.${notation}`) }),
    otherNotation && t('paste.tryOther', { notation: t(`notation.${otherNotation}`) }),
    // Only the server's own words name the faulty part.
    !translated &&
      ['bad_notation', 'illegal_position', 'unknown_setup'].includes(code) &&
      `\u2066${detail}\u2069`,
  ];
  throw new ApiError({ code: 'explained', detail: parts.filter(Boolean).join(' ') });
}
