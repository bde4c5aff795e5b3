package org.quoridor.engine.bot;

/**
 * A legal first move.
 *
 * @param gain the steps by which it shortens the mover's path
 * @param harm the steps that it adds to the other paths together
 * @param bonus what is added to its score when moves are compared
 */
record Option(int move, int gain, int harm, int bonus) {
  Option withBonus(int newBonus) {
    return new Option(move, gain, harm, newBonus);
  }
}
