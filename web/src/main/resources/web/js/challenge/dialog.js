import { openGame } from '../activity/open-game.js';
import { post } from '../api/client.js';
import { ApiError, hasCode, url } from '../api/http.js';
import { isLive } from '../api/pace.js';
import { applyResponse } from '../api/player-stream.js';
import { ensureSession, me } from '../api/session.js';
import { sizeText, timeControlText } from '../i18n/format.js';
import { t } from '../i18n/i18n.js';
import { DAILY_CLOCKS, LIVE_CLOCKS, MODES, canBeRated, loadChoices } from '../lobby/choices.js';
import { navigate, pageSignal } from '../router.js';
import { button, checkbox, field, form, select } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { h } from '../ui/dom.js';
import { displayName } from '../ui/names.js';
import { toast } from '../ui/notifications.js';

const CLOCKS = [...LIVE_CLOCKS, ...DAILY_CLOCKS, null];

/**
 * Asks for a challenge's terms, starting from the lobby's settings, and sends it.
 *
 * @param {{ username: string, guest: boolean, bot: boolean }} [opponent] without one, the user may type a name
 */
export function openChallengeDialog(opponent) {
  const { mode, size, clock, rated } = loadChoices();
  const terms = { mode, size, clock, rated, listed: true, username: opponent?.username ?? '' };
  const shown = new AbortController();
  const close = () => shown.abort();
  const ratable = () =>
    canBeRated({ ...terms, players: 2 }) &&
    !opponent?.guest &&
    (!opponent || opponent.bot === !!me()?.bot);
  /** @param {Partial<typeof terms>} update */
  const change = (update) => {
    Object.assign(terms, update);
    ratedBox.hidden = !ratable();
    linkBox.hidden = !!terms.username;
  };
  const ratedBox = checkbox(t('game.rated'), rated, (checked) => change({ rated: checked }));
  const linkBox = checkbox(t('challenge.linkOnly'), false, (checked) =>
    change({ listed: !checked }),
  );
  const clockAt = CLOCKS.findIndex((it) => JSON.stringify(it) === JSON.stringify(clock));
  const content = form(
    'challenge-form stack',
    () => send({ ...terms, rated: terms.rated && ratable() }, close),
    !opponent &&
      field(
        t('challenge.name'),
        {
          required: false,
          dir: 'auto',
          maxlength: 40,
          oninput: (event) => change({ username: event.target.value.trim() }),
        },
        t('challenge.nameHint'),
      ),
    h(
      'div',
      { class: 'row' },
      select(
        t('setup.mode'),
        MODES.map((it) => [it, t(`mode.${it}`)]),
        mode,
        (value) => change({ mode: MODES.find((it) => it === value) }),
      ),
      select(
        t('setup.size'),
        [9, 7].map((it) => [String(it), sizeText(it)]),
        String(size),
        (value) => change({ size: Number(value) }),
      ),
      select(
        t('setup.clock'),
        CLOCKS.map((it, at) => [String(at), timeControlText(it)]),
        String(clockAt),
        (value) => change({ clock: CLOCKS[Number(value)] }),
      ),
    ),
    ratedBox,
    linkBox,
    h(
      'div',
      { class: 'row' },
      button(t('action.cancel'), close),
      h('button', { class: 'primary' }, t('challenge.send')),
    ),
  );
  change({});
  pageSignal().addEventListener('abort', close);
  const title = opponent
    ? t('challenge.title', { name: displayName(opponent.username, opponent.guest, opponent.bot) })
    : t('challenge.create');
  openDialog(title, shown.signal, close, content);
}

/**
 * @param {{ username: string, rated: boolean }} terms
 * @param {() => void} close
 */
async function send(terms, close) {
  await ensureSession();
  const challenge = await post('/challenges', {
    ...terms,
    username: terms.username || undefined,
  }).catch((error) => {
    if (hasCode(error, 'bad_request')) throw new ApiError({ code: 'bad_request', rule: 'self' });
    throw hasCode(error, 'not_found') ? new ApiError({ code: 'not_found', rule: 'player' }) : error;
  });
  close();
  applyResponse({ type: 'challenge', challenge });
  if (challenge.gameId) await openGame(challenge.gameId);
  else if (!challenge.to) await navigate(url`/challenge/${challenge.id}`);
  else if (!isLive(challenge)) toast(t('challenge.waits'));
}
