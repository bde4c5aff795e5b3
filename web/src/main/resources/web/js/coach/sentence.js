// The coach's words. Every number in them is the server's count.

/** @import { Explanation, Tally } from '../api/types.js' */
import { isWall } from '../board/notation.js';
import { language, t } from '../i18n/i18n.js';

/**
 * What the mover's path and the rival's are called.
 *
 * @typedef {{ own: string, rival: string }} PathNames
 */

/** @returns {PathNames} for a move of the user's own */
export const ownPaths = () => ({ own: t('coach.yourPath'), rival: t('coach.opponentsPath') });

/**
 * @param {{ seat: number, rival: number }} sides the mover's seat and the rival's
 * @param {{ own: number | null, players: number, nameOf: (seat: number) => string }} table
 * @returns {PathNames}
 */
export function pathNames({ seat, rival }, { own, players, nameOf }) {
  /** @param {number} of */
  const name = (of) => {
    if (of === own) return t('coach.yourPath');
    return own !== null && players === 2
      ? t('coach.opponentsPath')
      : t('coach.pathOf', { name: nameOf(of) });
  };
  return { own: name(seat), rival: name(rival) };
}

/** @param {number} count */
export function stepsText(count) {
  const form = new Intl.PluralRules(language()).select(count);
  return t(form === 'one' || form === 'few' ? `steps.${form}` : 'steps.other', { count });
}

/**
 * What one move does to the two paths, as a clause.
 *
 * @param {string} move
 * @param {Tally} before
 * @param {Tally} after
 * @param {PathNames} names
 */
export function effectText(move, before, after, { own, rival }) {
  const ownCost = after.path - before.path;
  const rivalCost = after.rivalPath - before.rivalPath;
  if (rivalCost && ownCost) {
    return t('coach.addsToBoth', {
      move,
      own,
      rival,
      steps: stepsText(rivalCost),
      ownSteps: stepsText(ownCost),
    });
  }
  if (rivalCost) return t('coach.adds', { move, path: rival, steps: stepsText(rivalCost) });
  if (ownCost > 0) return t('coach.adds', { move, path: own, steps: stepsText(ownCost) });
  if (ownCost < 0) return t('coach.shortens', { move, path: own, steps: stepsText(-ownCost) });
  return isWall(move) ? t('coach.idleWall', { move }) : t('coach.idleStep', { move, path: own });
}

/**
 * @param {Explanation} explanation
 * @param {PathNames} names
 */
export function explanationText({ kind, before, played, best }, names) {
  const moves = { move: played.moves[0], best: best.moves[0] };
  if (kind === 'missed_win') {
    return t('coach.missedWin', { ...moves, ...names, steps: stepsText(played.after.path) });
  }
  if (kind === 'lost_race') {
    return t('coach.lostRace', {
      ...moves,
      ...names,
      steps: stepsText(before.rivalPath),
      path: before.path,
    });
  }
  if (kind === 'punished' || kind === 'later') {
    const sameWalls =
      played.after.walls === best.after.walls && played.after.rivalWalls === best.after.rivalWalls;
    const counts = {
      ...names,
      steps: stepsText(played.after.path),
      rivalPath: played.after.rivalPath,
      best: moves.best,
      bestPath: best.after.path,
      bestRivalPath: best.after.rivalPath,
    };
    const paths = t(kind === 'punished' ? 'coach.punished' : 'coach.later', {
      ...counts,
      move: moves.move,
      reply: played.moves[1],
    });
    return sameWalls
      ? paths
      : `${paths} ${t('coach.walls', { ...played.after, bestWalls: best.after.walls, bestRivalWalls: best.after.rivalWalls })}`;
  }
  const effects = {
    played: effectText(moves.move, before, played.after, names),
    best: effectText(moves.best, before, best.after, names),
  };
  if (kind === 'wasted_wall' || kind === 'last_walls') {
    const keeps =
      best.after.path < before.path
        ? t('coach.alsoKeepsWall', effects)
        : t('coach.keepsWall', moves);
    const key = kind === 'last_walls' ? 'coach.lastWalls' : 'coach.compared';
    return t(key, { ...effects, ...played.after, best: keeps });
  }
  return ['self_block', 'weak_wall', 'longer_way', 'missed_wall'].includes(kind)
    ? t('coach.compared', effects)
    : t('coach.engineLine', moves);
}
