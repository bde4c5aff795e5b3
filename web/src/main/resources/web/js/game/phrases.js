/** @import { Phrase } from '../api/types.js' */
/** @import { LiveGame } from './live-game.js' */
import { call, get, post } from '../api/client.js';
import { url } from '../api/http.js';
import { onPlayerMessage } from '../api/player-stream.js';
import { t } from '../i18n/i18n.js';
import { button, checkbox } from '../ui/controls.js';
import { h, setChildren } from '../ui/dom.js';
import { seatName } from '../ui/names.js';
import { toast, toastError } from '../ui/notifications.js';

/** @type {Phrase[]} */
const PHRASES = ['good_luck', 'have_fun', 'well_played', 'oops', 'thanks', 'good_game'];

/**
 * Sends fixed phrases to the other players, and shows theirs.
 *
 * @param {LiveGame} live
 * @param {AbortSignal} signal
 */
export function phrasePanel(live, signal) {
  /** @type {(seat: number, phrase: Phrase) => void} */
  const show = (seat, phrase) =>
    toast(t('phrase.said', { name: seatName(live.game, seat), phrase: t(`phrase.${phrase}`) }));
  /** @param {Phrase} phrase */
  const send = async (phrase) => {
    await post(url`/games/${live.game.id}/phrases`, { phrase });
    show(live.mySeats[0], phrase);
  };
  /** @param {boolean} mutePhrases */
  const setMuted = (mutePhrases) =>
    call('PUT', '/auth/preferences', { mutePhrases }).catch(toastError);
  const mute = h('div');
  const loadMute = () =>
    get('/auth/me').then(
      ({ preferences }) =>
        setChildren(
          mute,
          checkbox(t('preferences.mutePhrases'), preferences.mutePhrases, setMuted),
        ),
      toastError,
    );
  onPlayerMessage(
    (message) =>
      message.type === 'phrase' &&
      message.gameId === live.game.id &&
      show(message.seat, message.phrase),
    signal,
  );
  const element = h(
    'details',
    { class: 'phrases' },
    h('summary', {}, t('phrase.title')),
    h(
      'div',
      { class: 'row' },
      PHRASES.map((phrase) => button(t(`phrase.${phrase}`), () => send(phrase))),
      mute,
    ),
  );
  element.addEventListener('toggle', () => element.open && loadMute());
  return element;
}
