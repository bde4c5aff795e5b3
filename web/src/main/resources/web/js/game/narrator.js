/** @import { LiveGame } from './live-game.js' */
import { t } from '../i18n/i18n.js';
import { seatName } from '../ui/names.js';
import { announce } from '../ui/notices.js';
import { endingText, headline, lastMoveText } from './words.js';

/**
 * @param {LiveGame} live
 * @returns {() => void} tells screen readers what has happened since it was last called
 */
export function narrator(live) {
  let told = live.game;
  return () => {
    const { game, frames } = live;
    const news = [
      ...frames.slice(told.ply + 1, game.ply + 1).map((frame) => lastMoveText(game, frame)),
      ...game.departures
        .slice(told.departures.length)
        .map(({ seat }) => t('spoken.left', { name: seatName(game, seat) })),
    ];
    if (game.status !== told.status || (news.length && live.myTurn)) {
      news.push(`${headline(live)}. ${endingText(game)}`);
    }
    if (news.length) announce(news.join(' '));
    told = game;
  };
}
