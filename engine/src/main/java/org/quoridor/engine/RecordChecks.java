package org.quoridor.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.quoridor.engine.NotationError.Kind;

/**
 * Finds signs that a record's moves, though they may be legal, are not the game that was played.
 * Most walls are legal for either player at any time, so the rules alone miss a lost line.
 */
public final class RecordChecks {
  private RecordChecks() {}

  /** Refuses a tag that seems to hold the start position, but is not {@code Position}. */
  public static Optional<NotationError> unknownPosition(Transcript record) {
    return RecordTags.unknownPosition(record.tags())
        .map(
            tag ->
                new NotationError(
                    Kind.UNKNOWN_POSITION,
                    "The tag %s seems to hold a start position in a form that is not known here."
                            .formatted(TypedText.quote(tag))
                        + " Write it as [Position \"d4f4e7 / a2a8 / e4 e6 / 7 8 / 2\"].",
                    null));
  }

  /** Checks a record that is in standard notation against its own numbers, colours and layout. */
  public static Optional<NotationError> layout(Transcript record, Position start) {
    return lateStart(record, start)
        .or(() -> start.setup().players() == 2 ? oddLine(record, start) : Optional.empty())
        .or(() -> outOfTurn(record, start))
        .or(() -> secondGame(record, start));
  }

  private static Optional<NotationError> lateStart(Transcript record, Position start) {
    return record.places().stream()
        .findFirst()
        .filter(first -> first.line() != null && first.line() > 1)
        .filter(first -> start.equals(Position.start(start.setup())))
        .map(
            first ->
                NotationError.at(
                    first,
                    Kind.MISSING_MOVE,
                    "The record begins here, with no earlier lines and no start position."));
  }

  /** Where lines hold a move of each player, a line with an odd number of moves lacks one. */
  private static Optional<NotationError> oddLine(Transcript record, Position start) {
    List<List<Place>> lines =
        split(record.places(), (last, next) -> !Objects.equals(last.line(), next.line()));
    if (lines.stream().noneMatch(line -> line.size() > 1 && line.get(0).line() != null)) {
      return Optional.empty();
    }
    return lines.stream()
        .limit(lines.size() - 1L)
        .skip(start.turn())
        .filter(line -> line.size() % 2 == 1)
        .findFirst()
        .map(
            line ->
                NotationError.at(
                    line.get(line.size() - 1),
                    Kind.MISSING_MOVE,
                    "A line has one move of each player, and this one has %d."
                        .formatted(line.size())));
  }

  private static Optional<NotationError> outOfTurn(Transcript record, Position start) {
    return record.places().stream()
        .filter(it -> it.seat() != null && it.seat() != (start.turn() + it.number() - 1) % 2)
        .findFirst()
        .map(
            place ->
                NotationError.at(
                    place,
                    Kind.MISSING_MOVE,
                    TypedText.quote(place.typed())
                        + " is out of turn. Black moves first, and the colours alternate."));
  }

  /** Without numbers, a second game shows as a paragraph whose pawns start from home again. */
  private static Optional<NotationError> secondGame(Transcript record, Position start) {
    Position position = start;
    for (List<Place> paragraph : split(record.places(), (last, next) -> next.afterBlankLine())) {
      Place first = paragraph.get(0);
      Transcript part =
          new Transcript(
              Map.of(),
              record.entries().subList(first.number() - 1, first.number() - 1 + paragraph.size()));
      if (first.line() == null
          && paragraph.size() > 1
          && allPawnsMoved(start, position)
          && part.replay(start).fold(end -> allPawnsMoved(start, end), illegal -> false)) {
        return Optional.of(
            NotationError.at(
                first,
                Kind.SEVERAL_GAMES,
                "A second game seems to begin after the blank line. Send one game at a time, or"
                    + " remove that line if it is one game."));
      }
      if (!(part.replay(position) instanceof Checked.Valid<Position, ?> next)) {
        break;
      }
      position = next.value();
    }
    return Optional.empty();
  }

  private static boolean allPawnsMoved(Position from, Position to) {
    return IntStream.range(0, from.setup().players())
        .noneMatch(seat -> from.pawn(seat).equals(to.pawn(seat)));
  }

  private static List<List<Place>> split(List<Place> places, BiPredicate<Place, Place> between) {
    List<List<Place>> parts = new ArrayList<>();
    int from = 0;
    for (int to = 1; to <= places.size(); to++) {
      if (to == places.size() || between.test(places.get(to - 1), places.get(to))) {
        parts.add(places.subList(from, to));
        from = to;
      }
    }
    return parts;
  }
}
