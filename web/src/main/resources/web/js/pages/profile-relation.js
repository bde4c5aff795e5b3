/** @import { List, Profile } from '../api/types.js' */
import { call, get } from '../api/client.js';
import { url } from '../api/http.js';
import { ensureSession, me } from '../api/session.js';
import { openChallengeDialog } from '../lobby/setup-dialog.js';
import { t } from '../i18n/i18n.js';
import { redraw } from '../router.js';
import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { displayName } from '../ui/names.js';
import { reportButton } from '../ui/report-dialog.js';

/**
 * The user's score against another player, and the buttons that challenge, follow, block and report them.
 *
 * @param {Profile} profile
 */
export async function relationTo(profile) {
  const player = me();
  /** @param {string} path */
  const listed = async (path) =>
    !!player &&
    /** @type {List<Profile>} */ (await get(path)).items.some(({ id }) => id === profile.id);
  const [following, blocked, score] = await Promise.all([
    listed('/auth/following'),
    listed('/auth/blocked'),
    player && get(url`/games/score?player=${player.id}&opponent=${profile.id}`),
  ]);
  /** @type {(list: 'follow' | 'block', on: boolean) => Node} */
  const toggle = (list, on) =>
    button(t(on ? `people.un${list}` : `people.${list}`), async () => {
      await ensureSession();
      await call(on ? 'DELETE' : 'PUT', url`/players/${profile.id}/${list}`);
      await redraw();
    });
  return [
    score?.wins + score?.losses > 0 && h('p', { class: 'score' }, t('profile.score', score)),
    h(
      'div',
      { class: 'row' },
      !blocked &&
        !profile.banned &&
        button(t('challenge.send'), () => openChallengeDialog(profile), { class: 'primary' }),
      !blocked && toggle('follow', following),
      toggle('block', blocked),
      reportButton(profile.id, displayName(profile.username, profile.guest)),
    ),
  ];
}
