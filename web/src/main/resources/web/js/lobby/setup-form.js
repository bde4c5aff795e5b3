/** @import { Choices } from './choices.js' */
/** @import { TimeControl } from '../api/types.js' */
import { isDaily } from '../api/pace.js';
import { ratedText, sizeText, timeControlText } from '../i18n/format.js';
import { number, t } from '../i18n/i18n.js';
import { checkbox, field } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { LEVELS, MODES, choose, isChallenge, isRated, offersRating } from './choices.js';

/** The fields that edit one way's choices. Each shows only while it applies. */
export class SetupForm {
  /** @type {(() => void)[]} */
  #refreshers = [];
  #choices;

  /** @param {Choices} choices edited in place */
  constructor(choices) {
    this.#choices = choices;
  }

  /**
   * @param {(TimeControl | null)[]} clocks
   * @param {boolean} ratable false if the opponent rules a rated game out
   */
  fields(clocks, ratable) {
    const choices = this.#choices;
    const { way } = choices;
    const forTwo = () => choices.players === 2;
    const summary = h('small', { class: 'mode-summary' });
    this.#refreshers.push(() => (summary.textContent = t(`mode.${choices.mode}.goal`)));
    const fields = [
      way === 'friend' && this.#when(forTwo, this.#nameField()),
      way === 'bot' && this.#group('level', LEVELS, number),
      this.#group(
        'clock',
        clocks.filter((clock) => !isDaily({ clock })),
        timeControlText,
      ),
      this.#group(
        'clock',
        clocks.filter((clock) => isDaily({ clock })),
        (clock) => number(clock?.daysPerMove ?? 0),
        t('setup.days'),
      ),
      this.#group('mode', MODES, (mode) => t(`mode.${mode}`)),
      summary,
      this.#group('size', [9, 7], sizeText),
      way !== 'challenge' && this.#group('players', [2, 3, 4], number),
      this.#when(
        () => ratable && offersRating(choices),
        this.#group('rated', [true, false], ratedText),
      ),
      way === 'queue' && this.#when(() => isRated(choices), this.#checkbox('alsoCasual')),
      way === 'friend' && this.#when(() => forTwo() && !choices.username, this.#checkbox('listed')),
      way !== 'queue' && this.#rareFields(),
    ];
    this.#change({});
    return fields;
  }

  #nameField() {
    return field(t('challenge.name'), {
      required: false,
      dir: 'auto',
      maxlength: 40,
      placeholder: t('challenge.nameHint'),
      oninput: (event) => this.#change({ username: event.target.value.trim() }),
    });
  }

  #rareFields() {
    const choices = this.#choices;
    const seats = this.#group('seat', [null, 0, 1, 2, 3], (seat) =>
      seat === null ? t('setup.byLot') : number(seat + 1),
    );
    seats
      .querySelectorAll('label')
      .forEach((label, at) => this.#when(() => at <= choices.players, label));
    const position = field(t('setup.position'), {
      required: false,
      dir: 'ltr',
      placeholder: 'd4 / a2 / e4 e6 / 9 9 / 1',
      oninput: (event) => this.#change({ position: event.target.value }),
    });
    return h(
      'details',
      {},
      h('summary', {}, t('setup.more')),
      seats,
      this.#when(() => !isChallenge(choices), position),
    );
  }

  /** @param {'alsoCasual' | 'listed'} name */
  #checkbox(name) {
    return checkbox(t(`setup.${name}`), this.#choices[name], (checked) =>
      this.#change({ [name]: checked }),
    );
  }

  /**
   * @template {'level' | 'clock' | 'mode' | 'size' | 'players' | 'rated' | 'seat'} Name
   * @param {Name} name
   * @param {Choices[Name][]} values
   * @param {(value: Choices[Name]) => string} text
   */
  #group(name, values, text, label = t(`setup.${name}`)) {
    const options = values.map((value) => {
      const input = h('input', {
        type: 'radio',
        name,
        onchange: () => this.#change({ [name]: value }),
      });
      this.#refreshers.push(
        () => (input.checked = JSON.stringify(value) === JSON.stringify(this.#choices[name])),
      );
      return h('label', {}, input, h('span', {}, text(value)));
    });
    return h(
      'div',
      { class: 'option', role: 'radiogroup', 'aria-label': label, hidden: !values.length },
      h('span', {}, label),
      h('div', { class: 'segments' }, options),
    );
  }

  /**
   * @param {() => boolean} applies
   * @param {HTMLElement} element
   */
  #when(applies, element) {
    this.#refreshers.push(() => (element.hidden = !applies()));
    return element;
  }

  /** @param {Partial<Choices>} update */
  #change(update) {
    choose(this.#choices, update);
    this.#refreshers.forEach((refresh) => refresh());
  }
}
