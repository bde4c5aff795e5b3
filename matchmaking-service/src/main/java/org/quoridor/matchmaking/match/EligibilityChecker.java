package org.quoridor.matchmaking.match;

import io.vertx.core.http.HttpClosedException;
import jakarta.inject.Singleton;
import jakarta.ws.rs.ProcessingException;
import jakarta.ws.rs.WebApplicationException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.eclipse.microprofile.rest.client.inject.RestClient;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Pace;
import org.quoridor.matchmaking.MatchmakingError;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.api.CommonError;

/**
 * Asks game-service whether the caller may start a game. Call it outside a transaction, so that a
 * slow answer holds no database connection.
 */
@Singleton
public class EligibilityChecker {
  private final GameServiceClient games;

  EligibilityChecker(@RestClient GameServiceClient games) {
    this.games = games;
  }

  /**
   * For each token, in the same order: the refusal that its owner gets if they are in an exclusive
   * game, or may be.
   */
  public List<Optional<ApiException>> refusalsIfPlaying(List<String> tokens) {
    try {
      Map<Integer, UUID> playing = ask(() -> games.exclusiveGames(tokens));
      return IntStream.range(0, tokens.size())
          .mapToObj(
              index ->
                  Optional.ofNullable(playing.get(index)).map(EligibilityChecker::alreadyPlaying))
          .toList();
    } catch (ApiException unavailable) {
      return Collections.nCopies(tokens.size(), Optional.of(unavailable));
    }
  }

  /**
   * What game-service knows of two players' streams.
   *
   * @param opponentSilent the opponent has had no stream open, and made no request there, for 15 s
   */
  public record Contact(boolean callerOnline, boolean opponentSilent) {}

  /** Throws if the owner of the token may not play such a challenge. */
  public Contact checkChallenge(
      String authorization, @Nullable UUID opponent, Pace pace, boolean rated) {
    GameServiceClient.Eligibility answer =
        ask(() -> games.eligibility(authorization, opponent, pace == Pace.DAILY));
    if (pace == Pace.LIVE && answer.gameId() != null) {
      throw alreadyPlaying(answer.gameId());
    }
    if (rated && !answer.mayPlayRated()) {
      throw MatchmakingError.NOT_RATABLE.because(
          "Two players who choose each other get 10 rated games a day.");
    }
    if (answer.tooManyGames() != null) {
      throw MatchmakingError.TOO_MANY_GAMES
          .because(answer.tooManyGames())
          .retryAfter(Duration.ofMinutes(1));
    }
    return new Contact(answer.online(), answer.opponentSilent());
  }

  /** Throws if the owner of the token has as many daily games as is allowed. */
  public void checkDailyTicket(String token) {
    checkChallenge("Bearer " + token, null, Pace.DAILY, false);
  }

  /**
   * For each of the players who has any, everyone with whom they have a daily game going. Empty if
   * game-service does not answer.
   */
  public Optional<Map<UUID, Set<UUID>>> dailyOpponentsOf(List<UUID> players) {
    try {
      return Optional.of(ask(() -> games.dailyOpponents(players)));
    } catch (ApiException unavailable) {
      return Optional.empty();
    }
  }

  private static ApiException alreadyPlaying(UUID game) {
    return MatchmakingError.ALREADY_PLAYING
        .because("You are in another game: finish it first.")
        .with("gameId", game);
  }

  private static <T> T ask(Supplier<T> question) {
    try {
      return question.get();
    } catch (ProcessingException | WebApplicationException | HttpClosedException e) {
      throw CommonError.UNAVAILABLE.because(
          "game-service is not answering, and your last game may still be on.");
    }
  }
}
