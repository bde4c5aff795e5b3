/** @import { Choices } from './choices.js' */
import { get } from '../api/client.js';
import { url } from '../api/http.js';
import { joinParts, ratedText, sizeText, timeControlText } from '../i18n/format.js';
import { t } from '../i18n/i18n.js';
import { navigate } from '../router.js';
import { button, field } from '../ui/controls.js';
import { openFormDialog } from '../ui/dialog.js';
import { h, patch } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { isRated, loadChoices } from './choices.js';
import { openSetupDialog } from './setup-dialog.js';
import { start } from './start.js';
import { tableCode } from './table-code.js';

const ICONS = /** @type {const} */ ({ queue: 'bolt', friend: 'link', bot: 'bot', local: 'device' });

/** The ways to play. Each starts with one tap on its last settings. */
export function waysToPlay() {
  const element = h('div', { class: 'ways' });
  /** @param {keyof typeof ICONS} way */
  const tile = (way) => {
    const label = t('way.options', { way: t(`way.${way}`) });
    return h(
      'div',
      { class: `way-tile ${way}-tile` },
      button(
        [
          icon(ICONS[way]),
          h('b', {}, t(`way.${way}`)),
          way !== 'local' && h('small', {}, summary(loadChoices(way))),
        ],
        () => start(loadChoices(way)),
        { class: `way way-${way}` },
      ),
      button([icon('options'), h('span', {}, t('way.change'))], () => openSetupDialog(way, draw), {
        class: `way-options options-${way}`,
        'aria-label': label,
        title: label,
      }),
    );
  };
  const draw = () =>
    patch(
      element,
      tile('queue'),
      tile('friend'),
      tile('bot'),
      h(
        'div',
        { class: 'other-ways' },
        tile('local'),
        button([icon('qr'), t('lobby.joinByCode')], askForCode, { class: 'by-code' }),
      ),
    );
  draw();
  return element;
}

/**
 * The settings, as far as they are not the usual ones.
 *
 * @param {Choices} choices
 */
function summary(choices) {
  const { way, mode, size, players, clock, level, listed } = choices;
  return joinParts(
    way === 'bot' && t('way.level', { level }),
    way === 'friend' && t(listed && players === 2 ? 'way.toAnyone' : 'way.byLink'),
    (way === 'queue' || isRated(choices)) && ratedText(isRated(choices)),
    (!!clock || way === 'friend') && timeControlText(clock),
    mode !== 'classic' && t(`mode.${mode}`),
    size !== 9 && sizeText(size),
    players > 2 && t('setup.playerCount', { players }),
  );
}

const askForCode = () =>
  openFormDialog(
    t('lobby.joinByCode'),
    t('lobby.join'),
    async ({ code }) => {
      // A mistyped code fails here, where it can be mended.
      await get(url`/tables/${tableCode(code)}`);
      await navigate(url`/t/${tableCode(code)}`);
    },
    field(t('lobby.code'), {
      name: 'code',
      dir: 'ltr',
      autocomplete: 'off',
      autocapitalize: 'characters',
    }),
  );
