package org.quoridor.rating.notification.inbox;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.HappeningType;

/** The types of notification to switch on or off. Those left out stay as they are. */
public record NotifyRequest(
    @Nullable Boolean challenge,
    @Nullable Boolean gameStart,
    @Nullable Boolean yourTurn,
    @Nullable Boolean timeLow,
    @Nullable Boolean gameFinish,
    @Nullable Boolean tournamentSoon,
    @Nullable Boolean roundStart,
    @Nullable Boolean refund,
    @Nullable Boolean seeker) {
  Map<HappeningType, Boolean> changes() {
    Map<HappeningType, Boolean> changes = new EnumMap<>(HappeningType.class);
    BiConsumer<HappeningType, @Nullable Boolean> put =
        (type, on) -> Optional.ofNullable(on).ifPresent(it -> changes.put(type, it));
    put.accept(HappeningType.CHALLENGE, challenge);
    put.accept(HappeningType.GAME_START, gameStart);
    put.accept(HappeningType.YOUR_TURN, yourTurn);
    put.accept(HappeningType.TIME_LOW, timeLow);
    put.accept(HappeningType.GAME_FINISH, gameFinish);
    put.accept(HappeningType.TOURNAMENT_SOON, tournamentSoon);
    put.accept(HappeningType.ROUND_START, roundStart);
    put.accept(HappeningType.REFUND, refund);
    put.accept(HappeningType.SEEKER, seeker);
    return changes;
  }
}
