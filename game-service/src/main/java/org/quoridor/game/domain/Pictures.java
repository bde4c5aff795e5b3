package org.quoridor.game.domain;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.BoardPicture;
import org.quoridor.contracts.Facts;
import org.quoridor.engine.Position;
import org.quoridor.engine.Square;
import org.quoridor.engine.Wall;

/** Describes positions for {@link BoardPicture}. */
public final class Pictures {
  private Pictures() {}

  /** With that seat's side at the bottom. */
  public static Facts.Picture of(Position position, int seat, @Nullable String lastMove) {
    return new Facts.Picture(
        position.setup().size(),
        IntStream.range(0, position.setup().players())
            .mapToObj(it -> position.pawn(it).map(Square::toString).orElse(""))
            .toList(),
        position.walls().stream().map(Wall::toString).toList(),
        Position.start(position.setup()).pawn(seat).orElseThrow().toString(),
        lastMove);
  }
}
