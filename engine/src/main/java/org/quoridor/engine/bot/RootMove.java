package org.quoridor.engine.bot;

/**
 * A legal move at the root of a search.
 *
 * @param gain the steps by which it shortens the mover's path
 * @param harm the steps that it adds to the other paths together
 * @param bonus what is added to its score when moves are compared
 */
record RootMove(int move, int gain, int harm, int bonus) {
  RootMove withBonus(int newBonus) {
    return new RootMove(move, gain, harm, newBonus);
  }
}
