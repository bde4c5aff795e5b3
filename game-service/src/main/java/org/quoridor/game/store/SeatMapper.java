package org.quoridor.game.store;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Player;
import org.quoridor.engine.bot.Level;
import org.quoridor.game.domain.Contact;
import org.quoridor.game.domain.LagAllowance;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.game.domain.Seat;
import org.quoridor.game.domain.SeatRating;

/** Turns a game's seats into the array columns of its row, and back. */
@SuppressWarnings("EnumOrdinal") // Contact says that it is stored so.
final class SeatMapper {
  private SeatMapper() {}

  static void write(List<Seat> seats, GameEntity row) {
    row.playerIds = seats.stream().map(Seat::player).toArray(UUID[]::new);
    row.botLevels =
        seats.stream().map(Seat::bot).mapToInt(bot -> bot == null ? 0 : bot.number()).toArray();
    row.lagQuotas = seats.stream().mapToInt(seat -> (int) seat.lag().quota().toMillis()).toArray();
    row.lagCredits =
        seats.stream().mapToInt(seat -> (int) seat.lag().lastCredit().toMillis()).toArray();
    row.agreedAt =
        seats.stream()
            .map(Seat::agreedAt)
            .map(time -> time == null ? null : time.instant().toEpochMilli())
            .toArray(Long[]::new);
    row.contacts = contacts(seats);
    row.removals =
        seats.stream().map(seat -> Objects.toString(seat.removal(), null)).toArray(String[]::new);
    List<Optional<SeatRating>> ratings =
        seats.stream().map(seat -> Optional.ofNullable(seat.rating())).toList();
    row.ratings =
        ratings.stream().map(it -> it.map(SeatRating::value).orElse(null)).toArray(Integer[]::new);
    row.provisional =
        ratings.stream()
            .map(it -> it.map(SeatRating::provisional).orElse(null))
            .toArray(Boolean[]::new);
    row.ratingChanges =
        ratings.stream().map(it -> it.map(SeatRating::change).orElse(null)).toArray(Integer[]::new);
  }

  static List<Seat> read(GameEntity row) {
    return IntStream.range(0, row.playerIds.length).mapToObj(seat -> read(row, seat)).toList();
  }

  private static Seat read(GameEntity row, int seat) {
    String removal = at(row.removals, seat);
    Integer rating = at(row.ratings, seat);
    Long agreedAt = at(row.agreedAt, seat);
    return new Seat(
        row.playerIds[seat],
        row.botLevels[seat] == 0 ? null : new Level(row.botLevels[seat]),
        new LagAllowance(
            Duration.ofMillis(row.lagQuotas[seat]), Duration.ofMillis(row.lagCredits[seat])),
        removal == null ? null : Player.Status.valueOf(removal),
        rating == null
            ? null
            : new SeatRating(rating, at(row.provisional, seat), at(row.ratingChanges, seat)),
        agreedAt == null ? null : new PlayTime(Instant.ofEpochMilli(agreedAt)),
        Contact.values()[seat < row.contacts.length ? row.contacts[seat] : 0]);
  }

  static int[] contacts(List<Seat> seats) {
    return seats.stream().mapToInt(seat -> seat.contact().ordinal()).toArray();
  }

  /** A column that is newer than the row is empty. */
  private static <T> @Nullable T at(@Nullable T[] column, int seat) {
    return seat < column.length ? column[seat] : null;
  }
}
