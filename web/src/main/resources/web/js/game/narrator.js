/** @import { LiveGame } from './live-game.js' */
import { PASS, isWall } from '../board/notation.js';
import { t } from '../i18n/i18n.js';
import { announce, toast } from '../ui/notices.js';
import { playSound } from '../ui/sound.js';
import { endingText, exitText, headline, lastMoveText } from './words.js';

/**
 * @param {LiveGame} live
 * @returns {() => void} tells what has happened since it was last called, by sound and to screen
 *   readers
 */
export function narrator(live) {
  let told = live.game;
  let heard = live.frames.length;
  return () => {
    const { game, frames } = live;
    const news = [
      ...frames.slice(told.ply + 1, game.ply + 1).map((frame) => lastMoveText(game, frame)),
      ...game.departures
        .slice(told.departures.length)
        .map(({ seat, reason }) => exitText(game, seat, reason)),
    ];
    if (game.status !== told.status || (news.length && live.myTurn)) {
      news.push(`${headline(live)}. ${endingText(game)}`);
    }
    if (news.length) announce(news.join(' '));
    if (game.takebacks > told.takebacks) toast(t('status.takenBack'));
    // The user's own move sounds as it is made, and not again when the server confirms it.
    const move = frames.length > heard && frames[frames.length - 1].last?.move;
    if (game.status !== told.status) playSound(live.over ? 'end' : 'found');
    else if (move && move !== PASS) playSound(isWall(move) ? 'wall' : 'step');
    told = game;
    heard = frames.length;
  };
}
