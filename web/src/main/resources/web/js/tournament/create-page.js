/** @import { Child } from '../ui/dom.js' */
import { tournamentPath } from '../activity/tournaments.js';
import { post } from '../api/client.js';
import { me } from '../api/session.js';
import { sizeText, timeControlText } from '../i18n/format.js';
import { number, t } from '../i18n/i18n.js';
import { CLOCKS, MODES, canBeRated } from '../lobby/choices.js';
import { navigate } from '../router.js';
import { checkbox, field, form, select } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { accountPrompt } from './account-prompt.js';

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
  system: /** @type {'arena' | 'swiss'} */ ('arena'),
  minutes: 30,
  rounds: 5,
  roundBreakSeconds: 30,
  startIn: 10,
  clock: CLOCKS[1],
  mode: MODES[0],
  size: 9,
  rated: false,
  private: false,
  bots: false,
});

function createForm() {
  const terms = defaults();
  const ratable = () => canBeRated({ ...terms, players: 2 });
  const change = (/** @type {Partial<typeof terms>} */ update) => {
    Object.assign(terms, update);
    about.textContent = t(`tournament.${terms.system}Rules`);
    length.hidden = terms.system !== 'arena';
    rounds.hidden = pause.hidden = terms.system !== 'swiss';
    time.hidden = terms.startIn !== AT_A_TIME;
    time.querySelector('input')?.toggleAttribute('disabled', time.hidden);
    ratedBox.hidden = !ratable();
  };
  const about = h('small');
  const length = choice(
    t('tournament.length'),
    MINUTES,
    (minutes) => t('tournament.minutes', { minutes }),
    terms.minutes,
    (minutes) => change({ minutes }),
  );
  const rounds = choice(t('tournament.roundCount'), ROUNDS, number, terms.rounds, (count) =>
    change({ rounds: count }),
  );
  const pause = choice(
    t('tournament.break'),
    BREAK_SECONDS,
    (seconds) => t('tournament.seconds', { seconds }),
    terms.roundBreakSeconds,
    (roundBreakSeconds) => change({ roundBreakSeconds }),
  );
  const time = field(t('tournament.localTime'), { name: 'startsAt', type: 'datetime-local' });
  const ratedBox = checkbox(t('tournament.ratedOnly'), false, (rated) => change({ rated }));
  const startText = (/** @type {number} */ minutes) =>
    minutes === AT_A_TIME ? t('tournament.atATime') : t('tournament.inMinutes', { minutes });

  change({});
  return form(
    'stack',
    (fields) => send({ ...terms, rated: terms.rated && ratable() }, fields),
    field(t('tournament.name'), {
      name: 'name',
      dir: 'auto',
      maxlength: 60,
      autocapitalize: 'sentences',
    }),
    choice(
      t('tournament.system'),
      /** @type {const} */ (['arena', 'swiss']),
      (system) => t(`tournament.${system}`),
      terms.system,
      (system) => change({ system }),
    ),
    about,
    grid(
      length,
      rounds,
      pause,
      choice(t('setup.clock'), CLOCKS.filter(Boolean), timeControlText, terms.clock, (clock) =>
        change({ clock }),
      ),
      choice(
        t('tournament.starts'),
        [...START_IN_MINUTES, AT_A_TIME],
        startText,
        terms.startIn,
        (startIn) => change({ startIn }),
      ),
      choice(
        t('setup.mode'),
        MODES,
        (mode) => t(`mode.${mode}`),
        terms.mode,
        (mode) => change({ mode }),
      ),
      choice(t('setup.size'), [9, 7], sizeText, terms.size, (size) => change({ size })),
    ),
    time,
    ratedBox,
    checkbox(t('challenge.linkOnly'), false, (checked) => change({ private: checked })),
    checkbox(t('tournament.bots'), false, (bots) => change({ bots })),
    h('button', { class: 'primary' }, t('tournament.submit')),
  );
}

/**
 * @param {ReturnType<typeof defaults>} terms
 * @param {Record<string, string>} fields
 */
async function send({ minutes, rounds, roundBreakSeconds, startIn, ...rest }, { name, startsAt }) {
  const tournament = await post('/tournaments', {
    ...rest,
    ...(rest.system === 'arena' ? { minutes } : { rounds, roundBreakSeconds }),
    ...(startsAt
      ? { startsAt: new Date(startsAt).toISOString() }
      : { startsInSeconds: 60 * startIn }),
    name,
  });
  await navigate(tournamentPath(tournament), { replace: true });
}
