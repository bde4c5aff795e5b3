package org.quoridor.matchmaking.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.common.ResourceArg;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Event.GameProposed;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.Player;
import org.quoridor.matchmaking.Starts;
import org.quoridor.matchmaking.tournament.director.TournamentDirector;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Events;
import org.quoridor.testing.Http;
import org.quoridor.testing.PostgresTestResource;
import org.quoridor.testing.StubServices;
import org.quoridor.testing.TestClock;
import org.quoridor.testing.TestSql;
import org.quoridor.testing.User;

/** What the tests of tournaments share. They answer in game-service's place. */
@QuarkusTestResource(
    value = PostgresTestResource.class,
    initArgs = @ResourceArg(name = "service", value = "matchmaking"))
abstract class TournamentServiceTest {
  @Inject StubServices otherServices;
  @Inject TestClock clock;
  @Inject Events events;
  @Inject Starts starts;
  @Inject TestSql sql;
  @Inject TournamentDirector director;

  User organiser;
  String path;
  private final Set<UUID> taken = new HashSet<>();

  @BeforeEach
  void startAfresh() {
    forgetTournaments();
    playable(true);
    organiser = known(otherServices.player());
  }

  @AfterEach
  void forgetTournaments() {
    sql.run(
        "delete from tournament_pairings; delete from tournament_entries; delete from tournaments;"
            + " delete from tournament_schedules; delete from events.deliveries");
  }

  void playable(boolean playable) {
    playStatus("{\"playable\": " + playable + "}");
  }

  void playStatus(String answer) {
    otherServices.answer("/internal/v1/play-status", answer);
  }

  User known(User user) {
    events.deliver(new Event.PlayerChanged(user.player()));
    return user;
  }

  Answer create(String fields) {
    Answer created =
        organiser.http().post("/tournaments", "{'name': 'Cup', %s}".formatted(fields)).is(201);
    path = "/tournaments/" + created.text("/id");
    return created;
  }

  List<User> join(int count) {
    List<User> players = Stream.generate(() -> known(otherServices.player())).limit(count).toList();
    players.forEach(player -> player.http().post(path + "/join").is(200));
    return players;
  }

  List<User> start(String fields, int count) {
    create(fields);
    List<User> players = join(count);
    organiser.http().post(path + "/start").is(200).has("/status", "running");
    return players;
  }

  /** Lets time pass in steps that are too short to be an outage. */
  void pass(int seconds) {
    for (int left = seconds; left > 0; left -= 2) {
      clock.advance(Duration.ofSeconds(Math.min(2, left)));
      director.round();
    }
  }

  /** The games that have been asked for since the last call. */
  List<Event.GameProposed> newGames() {
    director.round();
    return events.sentTo("game", Event.GameProposed.class, any -> true).stream()
        .filter(game -> taken.add(game.gameId()))
        .toList();
  }

  Event.GameProposed nextGame() {
    List<Event.GameProposed> games = newGames();
    assertThat(games).hasSize(1);
    return games.get(0);
  }

  static List<UUID> seats(Event.GameProposed game) {
    return game.players().stream().map(Player::id).toList();
  }

  Event.GameEnded ending(Event.GameProposed game, UUID winner, String reason) {
    return new Event.GameEnded(
        game.gameId(),
        game.setup(),
        game.rated(),
        seats(game),
        seats(game).indexOf(winner),
        reason,
        20,
        List.of(),
        clock.now(),
        Pace.LIVE);
  }

  /** Each event comes twice, and the start comes last. */
  void win(Event.GameProposed game, UUID winner) {
    events.deliver(ending(game, winner, "goal"));
    events.deliver(ending(game, winner, "goal"));
    events.deliver(starts.of(game.gameId()));
  }

  Answer get(String rest) {
    director.round();
    return Http.anonymous().get(path + rest).is(200);
  }

  /** Each message's status and entry, and whether it is replayed. */
  List<String> toldTo(User user) {
    return events
        .sentTo(
            "game",
            Event.PlayersNotified.class,
            event -> event.players().contains(user.id()) && event.key().startsWith("tournament:"))
        .stream()
        .map(
            event -> {
              JsonNode tournament = Answer.parse(event.message()).get("tournament");
              return tournament.get("status").asText()
                  + " "
                  + tournament.get("entry").asText()
                  + (event.open() ? " open" : "");
            })
        .toList();
  }

  void change(User user, Player.Status status, int version) {
    events.deliver(
        new Event.PlayerChanged(
            new Player(
                user.id(),
                status == Player.Status.ERASED ? Player.ERASED_NAME : user.name(),
                status,
                false,
                false,
                0,
                version,
                false,
                false)));
  }

  /** Whoever joined earlier wins. */
  void finish(List<GameProposed> games, List<User> players) {
    games.forEach(
        game ->
            win(
                game,
                players.stream()
                    .map(User::id)
                    .filter(seats(game)::contains)
                    .findFirst()
                    .orElseThrow()));
  }
}
