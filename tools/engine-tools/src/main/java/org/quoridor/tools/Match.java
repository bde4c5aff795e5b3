package org.quoridor.tools;

import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.quoridor.engine.Setup;
import org.quoridor.engine.game.Game;

/** A match in which the first player takes each seat of each opening, and the second the others. */
record Match(Player first, Player second, Setup setup, int openingRounds) {
  /** A finished game, the first player's seat in it, and their tally so far. */
  record Report(Game game, int seat, MatchScore score) {
    boolean won() {
      return winner(game) == seat;
    }
  }

  MatchScore play(int games, long seed, Consumer<Report> reader) {
    SplittableRandom random = new SplittableRandom(seed);
    MatchScore score = new MatchScore(0, 0);
    while (score.games() < games) {
      Game opening = Openings.draw(setup, openingRounds, random);
      for (int seat = 0; seat < setup.players(); seat++) {
        Game game = playOut(opening, seat, random.nextLong());
        score = score.plus(winner(game) == seat);
        reader.accept(new Report(game, seat, score));
      }
    }
    return score;
  }

  private Game playOut(Game opening, int firstSeat, long seed) {
    Game game = opening;
    while (!game.over()) {
      Player mover = game.position().turn() == firstSeat ? first : second;
      game = UntimedGames.play(game, mover.move(game, seed)).orElseThrow();
    }
    return game;
  }

  private static int winner(Game game) {
    return Objects.requireNonNull(Objects.requireNonNull(game.ending()).winner());
  }
}
