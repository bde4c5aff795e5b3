/** @import { Page } from '../router.js' */
/** @import { Icon } from '../ui/icons.js' */
/** @import { Choices } from './choices.js' */
import { post } from '../api/client.js';
import { hasCode, url } from '../api/http.js';
import { ensureSession, me } from '../api/session.js';
import { site } from '../api/site.js';
import { joinParts, ratedText, timeControlText } from '../i18n/format.js';
import { t } from '../i18n/i18n.js';
import { navigate } from '../router.js';
import { button, field, form } from '../ui/controls.js';
import { h, patch } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { canQueueRated, loadChoices } from './choices.js';
import { gameLists } from './game-lists.js';
import { peopleCards } from './people.js';
import { joinQueue } from './queue.js';
import { setupForm } from './setup-form.js';
import { tableCode } from './table-code.js';
import { tournamentsCard } from './tournaments.js';

const TOURNAMENTS_SHOWN = 3;

/** @type {Page} */
export function lobbyPage(_, signal) {
  const choices = loadChoices();
  const playOptions = h('div', { class: 'play-options' });
  const { own, others } = gameLists(signal);
  const setup = setupForm(choices, () => patch(playOptions, playButtons(choices)));

  const content = h(
    'div',
    { class: 'lobby' },
    h(
      'div',
      { class: 'intro' },
      h('h1', { dir: 'auto' }, site().tagline || t('lobby.title')),
      me()?.guest !== false &&
        site().guests &&
        h('p', {}, t('lobby.guestNote'), ' ', h('a', { href: '/signup' }, t('lobby.signUpToRate'))),
    ),
    playOptions,
    own,
    setup,
    h(
      'div',
      { class: 'aside' },
      trainingCard(),
      tournamentsCard(
        TOURNAMENTS_SHOWN,
        signal,
        h('a', { href: '/tournaments' }, t('tournament.all')),
      ),
      peopleCards(signal),
      codeForm(),
      others,
    ),
  );
  return { title: t('nav.play'), content };
}

/**
 * @param {Choices} choices
 */
function playButtons(choices) {
  /** @type {(way: 'queue' | 'bot' | 'friend' | 'local', iconName: Icon, note: string) => Node} */
  const tile = (way, iconName, note) =>
    button(
      [icon(iconName), h('b', {}, t(`way.${way}`)), h('small', {}, note)],
      () => start(way, choices).catch(askToLogIn),
      { class: `way way-${way}` },
    );
  const clock = timeControlText(choices.clock);
  return [
    tile(
      'queue',
      'bolt',
      joinParts(
        ratedText(choices.rated && canQueueRated(choices)),
        !!choices.queueClock && timeControlText(choices.queueClock),
      ),
    ),
    tile('bot', 'bot', joinParts(t('way.level', { level: choices.level }), clock)),
    tile('friend', 'link', joinParts(t('way.byLink'), clock)),
    tile('local', 'device', joinParts(t('way.inTurns'), clock)),
  ];
}

/**
 * @param {string} way
 * @param {Choices} choices
 */
async function start(way, choices) {
  const { mode, size, players, rated, clock, level, seat, position } = choices;
  await ensureSession();
  if (way === 'queue') {
    const { queueClock, alsoCasual } = choices;
    return joinQueue({
      mode,
      size,
      players,
      rated: rated && canQueueRated(choices),
      clock: queueClock ?? undefined,
      alsoCasual,
    });
  }
  const game = await post('/games', {
    opponent: way,
    mode,
    size,
    players,
    clock,
    seat: seat ?? undefined,
    level: way === 'bot' ? level : undefined,
    position: position.trim() || undefined,
  });
  return navigate(url`/game/${game.id}`);
}

/** @param {unknown} error */
function askToLogIn(error) {
  if (!hasCode(error, 'session_ended', 'banned')) throw error;
  return navigate('/login');
}

function codeForm() {
  return form(
    'card join',
    ({ code }) => navigate(url`/t/${tableCode(code)}`),
    h(
      'div',
      { class: 'row' },
      field(t('lobby.code'), {
        name: 'code',
        dir: 'ltr',
        autocomplete: 'off',
        autocapitalize: 'characters',
      }),
      h('button', {}, t('lobby.join')),
    ),
  );
}

const trainingCard = () =>
  h(
    'div',
    { class: 'card' },
    h(
      'div',
      { class: 'row spread' },
      h('a', { href: '/puzzles' }, t('nav.puzzles')),
      h('a', { href: '/puzzles/daily' }, t('puzzle.daily')),
      h('a', { href: '/analysis' }, t('nav.analysis')),
    ),
  );
