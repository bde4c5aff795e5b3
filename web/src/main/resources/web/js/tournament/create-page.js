/** @import { Tournament } from '../api/types.js' */
/** @import { Child } from '../ui/dom.js' */
import { tournamentPath } from '../activity/tournaments.js';
import { post } from '../api/client.js';
import { isDaily } from '../api/pace.js';
import { me } from '../api/session.js';
import { sizeText, timeControlText } from '../i18n/format.js';
import { number, t } from '../i18n/i18n.js';
import { DAILY_CLOCKS, LIVE_CLOCKS, MODES, canBeRated } from '../lobby/choices.js';
import { navigate } from '../router.js';
import { checkbox, field, form, select } from '../ui/controls.js';
import { h, setChildren } from '../ui/dom.js';
import { accountPrompt } from './account-prompt.js';
import { descriptionField } from './description-field.js';
import { firstMoveText, systemRules } from './rules.js';

const SYSTEMS = /** @type {const} */ (['arena', 'swiss', 'roundRobin']);
const FIRST_MOVE_SECONDS = [30, 60, 120, 300, 600, 1800];
const MINUTES = [5, 10, 20, 30, 45, 60, 90, 120];
const ROUNDS = [1, 2, 3, 4, 5, 6, 7, 9, 11];
const BREAK_SECONDS = [10, 30, 60, 120, 300];
const START_IN_MINUTES = [2, 5, 10, 30, 60];
const AT_A_TIME = 0;

/**
 * @template T
 * @param {string} label
 * @param {readonly T[]} values
 * @param {(value: T) => string} text
 * @param {T} chosen
 * @param {(value: T) => void} choose
 */
function choice(label, values, text, chosen, choose) {
  const list = select(
    label,
    values.map((value, at) => [String(at), text(value)]),
    String(values.indexOf(chosen)),
    (at) => choose(values[Number(at)]),
  );
  return h('label', { class: 'field' }, h('span', {}, label), list);
}

/** @param {Child[]} fields */
const grid = (...fields) => h('div', { class: 'filters' }, fields);

/** @type {import('../router.js').Page} */
export function createTournamentPage() {
  const title = t('tournament.create');
  const content = h(
    'section',
    { class: 'card narrow' },
    h('h1', {}, title),
    me()?.guest === false ? createForm() : accountPrompt(t('tournament.organiserNeedsAccount')),
  );
  return { title, content };
}

const defaults = () => ({
  system: /** @type {Tournament['system']} */ ('arena'),
  minutes: 30,
  rounds: 5,
  roundBreakSeconds: 30,
  firstMoveSeconds: 30,
  manualRounds: false,
  startIn: 10,
  clock: LIVE_CLOCKS[1],
  mode: MODES[0],
  size: 9,
  rated: false,
  private: false,
  bots: false,
});

/** @typedef {ReturnType<typeof defaults>} Terms */

/**
 * Which of the terms apply, given the others.
 *
 * @param {Terms} terms
 * @returns {Partial<Record<keyof Terms, boolean>>}
 */
const applying = (terms) => ({
  minutes: terms.system === 'arena',
  rounds: terms.system === 'swiss',
  manualRounds: terms.system !== 'arena',
  roundBreakSeconds: terms.system !== 'arena' && !terms.manualRounds && !isDaily(terms),
  firstMoveSeconds: !isDaily(terms),
  rated: canBeRated({ ...terms, players: 2 }),
});

function createForm() {
  const terms = defaults();
  /** @type {Partial<Record<keyof Terms, HTMLElement>>} */
  const controls = {};
  const about = h('small');
  const clocks = h('div');
  const time = field(t('tournament.localTime'), { name: 'startsAt', type: 'datetime-local' });

  /** @param {Partial<Terms>} update */
  function change(update) {
    Object.assign(terms, update);
    if (update.system) {
      const offered = update.system === 'arena' ? LIVE_CLOCKS : [...LIVE_CLOCKS, ...DAILY_CLOCKS];
      if (!offered.includes(terms.clock)) terms.clock = defaults().clock;
      setChildren(clocks, pick('clock', t('setup.clock'), offered, timeControlText));
    }
    about.textContent = systemRules(terms);
    time.hidden = terms.startIn !== AT_A_TIME;
    time.querySelector('input')?.toggleAttribute('disabled', time.hidden);
    Object.entries(applying(terms)).forEach(([name, applies]) =>
      controls[/** @type {keyof Terms} */ (name)]?.toggleAttribute('hidden', !applies),
    );
  }

  /**
   * @template {keyof Terms} Name
   * @param {Name} name
   * @param {string} label
   * @param {readonly Terms[Name][]} values
   * @param {(value: Terms[Name]) => string} text
   */
  function pick(name, label, values, text) {
    controls[name] = choice(label, values, text, terms[name], (value) => change({ [name]: value }));
    return controls[name];
  }

  /** @type {(name: keyof Terms, label: string) => HTMLElement} */
  const tick = (name, label) =>
    (controls[name] = checkbox(label, false, (checked) => change({ [name]: checked })));

  const element = form(
    'stack',
    (fields) => send(terms, fields),
    field(t('tournament.name'), {
      name: 'name',
      dir: 'auto',
      maxlength: 60,
      autocapitalize: 'sentences',
    }),
    pick('system', t('tournament.system'), SYSTEMS, (system) => t(`tournament.${system}`)),
    about,
    grid(
      pick('minutes', t('tournament.length'), MINUTES, (minutes) =>
        t('tournament.minutes', { minutes }),
      ),
      pick('rounds', t('tournament.roundCount'), ROUNDS, number),
      clocks,
      pick('roundBreakSeconds', t('tournament.break'), BREAK_SECONDS, (seconds) =>
        t('tournament.seconds', { seconds }),
      ),
      pick('startIn', t('tournament.starts'), [...START_IN_MINUTES, AT_A_TIME], (minutes) =>
        minutes === AT_A_TIME ? t('tournament.atATime') : t('tournament.inMinutes', { minutes }),
      ),
      pick('firstMoveSeconds', t('tournament.firstMove'), FIRST_MOVE_SECONDS, firstMoveText),
      pick('mode', t('setup.mode'), MODES, (mode) => t(`mode.${mode}`)),
      pick('size', t('setup.size'), [9, 7], sizeText),
    ),
    time,
    descriptionField(''),
    tick('manualRounds', t('tournament.manualRounds')),
    tick('rated', t('tournament.ratedOnly')),
    tick('private', t('challenge.linkOnly')),
    tick('bots', t('tournament.bots')),
    h('button', { class: 'primary' }, t('tournament.submit')),
  );
  change({ system: terms.system });
  return element;
}

/**
 * @param {Terms} terms
 * @param {Record<string, string>} fields
 */
async function send(terms, { name, description, startsAt }) {
  const { startIn, ...chosen } = terms;
  const applies = applying(terms);
  const tournament = await post('/tournaments', {
    ...Object.fromEntries(
      Object.entries(chosen).filter(([term]) => applies[/** @type {keyof Terms} */ (term)] ?? true),
    ),
    ...(startsAt
      ? { startsAt: new Date(startsAt).toISOString() }
      : { startsInSeconds: 60 * startIn }),
    name,
    description,
  });
  await navigate(tournamentPath(tournament), { replace: true });
}
