package org.quoridor.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A written game: anything from a bare list of moves to a full record with {@code [Tag "value"]}
 * lines, move numbers, <code>{comments}</code>, marks such as {@code !?}, and a result.
 *
 * @param tags values by tag name in lower case. A result after the moves counts as the tag {@code
 *     result}
 */
public record Transcript(Map<String, String> tags, List<Entry> entries) {
  /** The word before a player's number, from 1, that marks their leaving: {@code out2}. */
  public static final String DEPARTURE = "out";

  private static final Pattern TAG = Pattern.compile("\\[ *+(\\w++) ++[\"“«]([^\"”»]*+)[\"”»] *+]");
  private static final Pattern COMMENT = Pattern.compile("\\{[^{}]*+}");
  private static final Pattern MARKS = Pattern.compile("[!?؟+#]++|\\$[0-9]++");
  private static final Pattern RESULT =
      Pattern.compile("(?<![^ ,])(1 ?[-:] ?0|0 ?[-:] ?1|1[/⁄]2 ?- ?1[/⁄]2|\\*)[ ,.]*+$");
  private static final Pattern MOVE_NUMBER = Pattern.compile("(?<![a-z0-9])[0-9]++ ?[.)]++|\\.++");

  // A lone "h" belongs to the wall before it, unless a rank follows and makes it a file.
  private static final Pattern TOKEN =
      Pattern.compile("[a-i] *+[1-9](?: *+[hv](?! *+[0-9]))?(?![^ ,])|[^ ,]++");
  private static final Pattern LEAVES = Pattern.compile(DEPARTURE + "([1-4])");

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
  }

  /** Reads text as people type it or paste it. */
  public static Checked<Transcript, Misread> parse(String typed) {
    Map<String, String> tags = new HashMap<>();
    Matcher tag = TAG.matcher(typed);
    while (tag.find()) {
      tags.put(tag.group(1).toLowerCase(Locale.ROOT), tag.group(2));
    }
    String moves = COMMENT.matcher(TypedText.clean(tag.replaceAll(" "))).replaceAll(" ");
    Matcher result = RESULT.matcher(MARKS.matcher(moves).replaceAll(","));
    if (result.find()) {
      tags.putIfAbsent("result", result.group(1).replace(" ", "").replace(':', '-'));
    }
    List<Entry> entries = new ArrayList<>();
    Matcher token = TOKEN.matcher(MOVE_NUMBER.matcher(result.replaceFirst("")).replaceAll(","));
    while (token.find()) {
      Matcher leaves = LEAVES.matcher(token.group());
      if (leaves.matches()) {
        entries.add(new Left(Integer.parseInt(leaves.group(1)) - 1));
        continue;
      }
      Checked<Move, Misread> move = MoveNotation.parse(token.group());
      if (move instanceof Checked.Invalid<Move, Misread> invalid) {
        return Misread.badNotation(
            "Move " + (entries.size() + 1) + ": " + invalid.cause().message());
      }
      entries.add(new Played(move.orElseThrow()));
    }
    return Checked.valid(new Transcript(tags, entries));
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
            .toList());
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
