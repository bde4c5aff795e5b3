package org.quoridor.rating.notification.inbox;

import io.vertx.core.json.JsonObject;
import java.util.function.Predicate;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.quoridor.contracts.HappeningType;

/** The types of notification that a player gets. */
public record NotifySwitches(
    boolean challenge,
    boolean gameStart,
    boolean yourTurn,
    boolean timeLow,
    boolean gameFinish,
    boolean tournamentSoon,
    boolean roundStart,
    boolean refund,
    @Schema(description = "Someone is looking for a game. Only this one is off by default.")
        boolean seeker) {
  static NotifySwitches of(JsonObject chosen) {
    Predicate<HappeningType> on =
        type -> chosen.getBoolean(type.name(), type != HappeningType.SEEKER);
    return new NotifySwitches(
        on.test(HappeningType.CHALLENGE),
        on.test(HappeningType.GAME_START),
        on.test(HappeningType.YOUR_TURN),
        on.test(HappeningType.TIME_LOW),
        on.test(HappeningType.GAME_FINISH),
        on.test(HappeningType.TOURNAMENT_SOON),
        on.test(HappeningType.ROUND_START),
        on.test(HappeningType.REFUND),
        on.test(HappeningType.SEEKER));
  }
}
