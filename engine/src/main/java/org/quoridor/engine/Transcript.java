package org.quoridor.engine;

import java.util.List;
import java.util.Map;

/**
 * A written game: anything from a bare list of moves to a full record with {@code [Tag "value"]}
 * lines, a heading, move numbers, comments, variations and a result, or a log of QTP.
 *
 * @param tags values by tag name in lower case. A result after the moves counts as the tag {@code
 *     result}, and the first line of text above them as {@code heading}
 * @param places where each entry was written; empty if the entries were not read from text
 */
public record Transcript(
    Map<String, String> tags, List<Entry> entries, List<Place> places, Form form) {
  /** The word before a player's number, from 1, that marks their leaving: {@code out2}. */
  public static final String DEPARTURE = "out";

  /** The {@code result} of a record that ends by saying that the player to move gave up. */
  public static final String RESIGNS = "resigns";

  /** What the look of the text says about its notation. */
  public enum Form {
    PLAIN,
    /** It has a wall with a space in it, as in {@code E4 h}. */
    LIKE_QTP,
    QTP_LOG
  }

  /** One thing that happened. */
  public sealed interface Entry {}

  /** The seat to move played a move. */
  public record Played(Move move) implements Entry {
    @Override
    public String toString() {
      return move.toString();
    }
  }

  /** A seat left a game of three or four. */
  public record Left(int seat) implements Entry {
    @Override
    public String toString() {
      return DEPARTURE + (seat + 1);
    }
  }

  public Transcript {
    tags = Map.copyOf(tags);
    entries = List.copyOf(entries);
    places = List.copyOf(places);
  }

  public Transcript(Map<String, String> tags, List<Entry> entries) {
    this(tags, entries, List.of(), Form.PLAIN);
  }

  /** Reads text as people type it or paste it. */
  public static Checked<Transcript, NotationError> parse(String typed) {
    return parse(List.of(typed));
  }

  /** Reads a list of moves. A list of one may be a whole record. */
  public static Checked<Transcript, NotationError> parse(List<String> typed) {
    try {
      return Checked.valid(new RecordReader(String.join("\n", typed), typed.size() > 1).read());
    } catch (RecordFault fault) {
      return Checked.invalid(fault.error);
    }
  }

  /** The same game in standard notation, given the one in which it was written. */
  public Transcript toStandard(Notation written, int size) {
    return new Transcript(
        tags,
        entries.stream()
            .map(
                entry ->
                    entry instanceof Played played
                        ? new Played(written.toStandard(played.move(), size))
                        : entry)
            .toList(),
        places,
        form);
  }

  /**
   * An entry that the rules refuse.
   *
   * @param number its place in the list, from 1
   * @param before the position in which it was tried
   */
  public record Illegal(int number, Entry entry, Position before, Refusal refusal) {}

  /** Plays the entries. A forced pass is played whether or not it is written out. */
  public Checked<Position, Illegal> replay(Position start) {
    Position position = start;
    for (int i = 0; i < entries.size(); i++) {
      Entry entry = entries.get(i);
      Position before = entry.equals(new Played(Move.PASS)) ? position : skipPasses(position);
      Checked<Position, Refusal> next = apply(before, entry);
      if (next instanceof Checked.Invalid<Position, Refusal> invalid) {
        return Checked.invalid(new Illegal(i + 1, entry, before, invalid.cause()));
      }
      position = next.orElseThrow();
    }
    return Checked.valid(skipPasses(position));
  }

  private static Checked<Position, Refusal> apply(Position position, Entry entry) {
    if (entry instanceof Played played) {
      return position.play(played.move());
    }
    int seat = ((Left) entry).seat();
    int players = position.setup().players();
    if (position.winner().isPresent()) {
      return Checked.invalid(Refusal.GAME_OVER);
    }
    if (players == 2 || seat >= players || position.hasLeft(seat)) {
      return Checked.invalid(Refusal.ALREADY_LEFT);
    }
    return Checked.valid(position.without(seat));
  }

  // The loop terminates: every pawn has a path, so at least one pawn has a legal step.
  private static Position skipPasses(Position from) {
    Position position = from;
    while (position.mustPass()) {
      position = position.play(Move.PASS).orElseThrow();
    }
    return position;
  }
}
