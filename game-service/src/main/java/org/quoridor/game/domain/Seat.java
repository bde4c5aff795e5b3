package org.quoridor.game.domain;

import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Player;
import org.quoridor.engine.bot.Level;

/**
 * A place at the board: a player's, a bot's, or free.
 *
 * @param removal set if the server resigned for the player, because they were banned or erased
 * @param rating null for a guest or a bot, or if it was never stored
 * @param agreedAt when the player asked for the game or accepted it; null if it was never stored
 */
public record Seat(
    @Nullable UUID player,
    @Nullable Level bot,
    LagAllowance lag,
    Player.@Nullable Status removal,
    @Nullable SeatRating rating,
    @Nullable PlayTime agreedAt,
    Contact contact) {
  public static final Seat FREE =
      new Seat(null, null, LagAllowance.FRESH, null, null, null, Contact.REQUESTS);

  public static Seat of(UUID player) {
    return new Seat(player, null, LagAllowance.FRESH, null, null, null, Contact.REQUESTS);
  }

  public static Seat of(Level bot) {
    return new Seat(null, bot, LagAllowance.FRESH, null, null, null, Contact.REQUESTS);
  }

  public boolean free() {
    return player == null && bot == null;
  }

  /** The same occupant, for a new game. */
  public Seat refreshed() {
    return new Seat(player, bot, LagAllowance.FRESH, null, null, null, Contact.REQUESTS);
  }

  public Seat removed(Player.Status why) {
    return new Seat(player, bot, lag, why, rating, agreedAt, contact);
  }

  Seat with(LagAllowance next) {
    return new Seat(player, bot, next, removal, rating, agreedAt, contact);
  }

  public Seat with(@Nullable SeatRating next) {
    return new Seat(player, bot, lag, removal, next, agreedAt, contact);
  }

  /** Contact only ever gets closer. */
  public Seat with(Contact now) {
    return now.compareTo(contact) > 0
        ? new Seat(player, bot, lag, removal, rating, agreedAt, now)
        : this;
  }

  public Seat agreed(PlayTime time) {
    return new Seat(player, bot, lag, removal, rating, time, contact);
  }

  /** Empty if the account is erased, because its ratings would link its games together. */
  public Optional<SeatRating> ratingShownFor(Player account) {
    return Optional.ofNullable(rating).filter(it -> account.status() != Player.Status.ERASED);
  }

  boolean isAway(Map<UUID, LastSeen> lastSeen, PlayTime now) {
    LastSeen seen = player == null ? null : lastSeen.get(player);
    return seen != null && agreedAt != null && seen.isAway(agreedAt, now);
  }
}
