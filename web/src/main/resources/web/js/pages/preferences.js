/** @import { List, Preferences, Profile } from '../api/types.js' */
import { call, get } from '../api/client.js';
import { url } from '../api/http.js';
import { t } from '../i18n/i18n.js';
import { redraw } from '../router.js';
import { button, checkbox, select } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { playerLink } from '../ui/names.js';
import { toast, toastError } from '../ui/notifications.js';

const CHALLENGERS = /** @type {const} */ (['everyone', 'following', 'nobody']);

/**
 * Who may reach the user. Each change is saved at once.
 *
 * @param {Preferences} preferences
 */
export async function preferencesCard({ challenges, hidePresence, mutePhrases }) {
  /** @type {List<Profile>[]} */
  const [following, blocked] = await Promise.all([get('/auth/following'), get('/auth/blocked')]);
  /** @param {object} change */
  const save = (change) =>
    call('PUT', '/auth/preferences', change).then(
      () => toast(t('preferences.saved')),
      (error) => (toastError(error), redraw()),
    );
  /** @type {(relation: 'follow' | 'block', title: string, players: Profile[]) => Node[] | false} */
  const list = (relation, title, players) =>
    players.length > 0 && [
      h('h3', {}, title),
      h(
        'ul',
        { class: `people ${relation}-list` },
        players.map(({ id, username, guest, bot }) =>
          h(
            'li',
            {},
            playerLink(username, guest, bot),
            button(t(`people.un${relation}`), () =>
              call('DELETE', url`/players/${id}/${relation}`).then(redraw),
            ),
          ),
        ),
      ),
    ];
  return h(
    'section',
    { class: 'card' },
    h('h2', {}, t('preferences.title')),
    h(
      'label',
      { class: 'field' },
      h('span', {}, t('preferences.challenges')),
      select(
        t('preferences.challenges'),
        CHALLENGERS.map((it) => [it, t(`preferences.${it}`)]),
        challenges,
        (value) => save({ challenges: value }),
      ),
    ),
    checkbox(t('preferences.hidePresence'), hidePresence, (checked) =>
      save({ hidePresence: checked }),
    ),
    checkbox(t('preferences.mutePhrases'), mutePhrases, (checked) =>
      save({ mutePhrases: checked }),
    ),
    list('follow', t('people.following'), following.items),
    list('block', t('people.blocked'), blocked.items),
  );
}
