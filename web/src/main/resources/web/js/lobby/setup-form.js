/** @import { Choices } from './choices.js' */
/** @import { List, Pool, TimeControl } from '../api/types.js' */
import { get } from '../api/client.js';
import { sizeText, timeControlText, unitText } from '../i18n/format.js';
import { number, t } from '../i18n/i18n.js';
import { checkbox, field } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { LEVELS, LIVE_CLOCKS, MODES, USUAL_DAILY_CLOCK, canQueueRated, choose } from './choices.js';

/**
 * @param {Choices} choices edited in place
 * @param {() => void} changed
 */
export function setupForm(choices, changed) {
  /** @type {(() => void)[]} */
  const refreshers = [];

  /**
   * @template {Exclude<keyof Choices, 'position'>} Name
   * @param {Name} name
   * @param {Choices[Name][]} values
   * @param {(value: Choices[Name]) => string} text
   * @param {(value: Choices[Name]) => boolean} [applies]
   */
  function group(name, values, text, applies = () => true) {
    const options = values.map((value) => {
      const input = h('input', { type: 'radio', name, onchange: () => change({ [name]: value }) });
      const label = h('label', {}, input, h('span', {}, text(value)));
      refreshers.push(() => {
        input.checked = JSON.stringify(value) === JSON.stringify(choices[name]);
        label.hidden = !applies(value);
      });
      return label;
    });
    const element = h(
      'div',
      { class: 'option', role: 'radiogroup', 'aria-label': t(`setup.${name}`) },
      h('span', {}, t(`setup.${name}`)),
      h('div', { class: 'segments' }, options),
    );
    refreshers.push(() => (element.hidden = !values.some(applies)));
    return element;
  }

  /** @param {Partial<Choices>} update */
  function change(update) {
    choose(choices, update);
    refresh();
  }

  function refresh() {
    refreshers.forEach((refresher) => refresher());
    changed();
  }

  const summary = h('small', { class: 'mode-summary' });
  refreshers.push(() => (summary.textContent = t(`mode.${choices.mode}.goal`)));
  const alsoCasual = checkbox(t('setup.alsoCasual'), choices.alsoCasual, (checked) =>
    change({ alsoCasual: checked }),
  );
  refreshers.push(() => (alsoCasual.hidden = !choices.rated || !canQueueRated(choices)));
  const queueClocks = h('div', { class: 'queue-clocks' });
  loadQueueClocks(choices).then(
    (clocks) => {
      queueClocks.append(group('queueClock', clocks, shortClockText));
      refresh();
    },
    () => {},
  );
  const element = h(
    'section',
    { class: 'card setup' },
    h('h2', {}, t('setup.title')),
    group('mode', MODES, (mode) => t(`mode.${mode}`)),
    summary,
    group('size', [9, 7], sizeText),
    group('players', [2, 3, 4], number),
    group(
      'rated',
      [true, false],
      (rated) => t(rated ? 'game.rated' : 'game.casual'),
      () => canQueueRated(choices),
    ),
    alsoCasual,
    queueClocks,
    group('clock', [...LIVE_CLOCKS, USUAL_DAILY_CLOCK, null], shortClockText),
    group('level', LEVELS, number),
    h(
      'details',
      {},
      h('summary', {}, t('setup.more')),
      group(
        'seat',
        [null, 0, 1, 2, 3],
        (seat) => (seat === null ? t('setup.byLot') : number(seat + 1)),
        (seat) => (seat ?? 0) < choices.players,
      ),
      field(t('setup.position'), {
        required: false,
        dir: 'ltr',
        placeholder: 'd4 / a2 / e4 e6 / 9 9 / 1',
        oninput: (event) => change({ position: event.target.value }),
      }),
    ),
  );
  refresh();
  return element;
}

/**
 * The queue's clocks are a setting of the server.
 *
 * @param {Choices} choices its queue clock is reset if the server does not offer it
 */
async function loadQueueClocks(choices) {
  /** @type {List<Pool>} */
  const { items } = await get('/queue');
  /** @type {Map<string, TimeControl>} */
  const clocks = new Map(items.map(({ clock }) => [JSON.stringify(clock), clock]));
  choices.queueClock = clocks.get(JSON.stringify(choices.queueClock)) ?? items[0].clock;
  return [...clocks.values()];
}

/** @param {TimeControl | null} clock */
const shortClockText = (clock) =>
  clock?.daysPerMove ? unitText(clock.daysPerMove, 'day') : timeControlText(clock);
