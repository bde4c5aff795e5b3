package org.quoridor.contracts;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Happening} is about. It holds players' ids and not their names, so that erasure
 * needs no change to it.
 *
 * @param named the opponents, the challenger, the seeker or the winners
 * @param numbers a rating before and after a refund, or the wins of each of those named
 * @param dueAt when time runs out, or when a tournament or a round starts
 */
public record Facts(
    @Nullable Variant variant,
    List<UUID> named,
    List<Integer> numbers,
    @Nullable Instant dueAt,
    @Nullable UUID gameId,
    @Nullable UUID challengeId,
    @Nullable Terms terms,
    @Nullable Picture picture,
    @Nullable Tournament tournament) {
  public static final Facts NONE = ranking(List.of(), List.of());

  /** Tells apart happenings of one type that are worded differently. */
  public enum Variant {
    REMATCH,
    VISIT,
    TO_MOVE,
    RESERVE,
    WON,
    LOST,
    ABORTED,
    RESTORED
  }

  /** The kind of game that is played or offered. The clock is null in an untimed one. */
  public record Terms(SetupKey setup, boolean rated, @Nullable ClockSpec clock) {}

  /**
   * The board as the player to move sees it, in the usual notation.
   *
   * @param pawns by seat; empty text for a seat that has left
   * @param home the square of this seat's pawn in the set-up's usual start
   */
  public record Picture(
      int size, List<String> pawns, List<String> walls, String home, @Nullable String lastMove) {}

  /** A tournament, and the round that is about to start in it. */
  public record Tournament(UUID id, String name, int round) {}

  public static Facts game(@Nullable Variant variant, UUID id, List<UUID> opponents, Terms terms) {
    return new Facts(variant, opponents, List.of(), null, id, null, terms, null, null);
  }

  /** A challenge, or else a search. */
  public static Facts offer(@Nullable UUID challengeId, UUID maker, Terms terms) {
    return new Facts(null, List.of(maker), List.of(), null, null, challengeId, terms, null, null);
  }

  /** Someone came to a table or to a challenge. */
  public static Facts visit(@Nullable UUID gameId, @Nullable UUID challengeId, UUID visitor) {
    return new Facts(
        Variant.VISIT, List.of(visitor), List.of(), null, gameId, challengeId, null, null, null);
  }

  public static Facts tournament(
      Tournament tournament, Terms terms, @Nullable Instant startsAt, List<UUID> winners) {
    return new Facts(null, winners, List.of(), startsAt, null, null, terms, null, tournament);
  }

  public static Facts refund(UUID gameId, boolean restored, int before, int after) {
    return new Facts(
        restored ? Variant.RESTORED : null,
        List.of(),
        List.of(before, after),
        null,
        gameId,
        null,
        null,
        null,
        null);
  }

  public static Facts ranking(List<UUID> players, List<Integer> wins) {
    return new Facts(null, players, wins, null, null, null, null, null, null);
  }

  /** The same game, with the player's board and any deadline. */
  public Facts onTurn(Picture board, @Nullable Instant deadline) {
    return new Facts(
        variant, named, numbers, deadline, gameId, challengeId, terms, board, tournament);
  }

  public Facts anonymous() {
    return new Facts(
        variant, List.of(), numbers, dueAt, gameId, challengeId, terms, picture, tournament);
  }
}
