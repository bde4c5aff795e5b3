package org.quoridor.game.store;

import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.ClockSpec;
import org.quoridor.contracts.SetupKey;
import org.quoridor.contracts.VoidState;
import org.quoridor.engine.MoveNotation;
import org.quoridor.engine.PositionNotation;
import org.quoridor.engine.Setup;
import org.quoridor.engine.game.Departure;
import org.quoridor.engine.game.Ending;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Ply;
import org.quoridor.engine.game.Reason;
import org.quoridor.engine.game.Terms;
import org.quoridor.engine.game.TimeControl;
import org.quoridor.game.domain.GamePolicy;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.ImportDetails;
import org.quoridor.game.domain.LowTimeWarning;
import org.quoridor.game.domain.Origin;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.game.domain.PostGameState;
import org.quoridor.game.domain.Rematch;
import org.quoridor.game.domain.Setups;
import org.quoridor.game.domain.Takebacks;
import org.quoridor.game.domain.TournamentLink;
import org.quoridor.platform.api.WireFormat;

/** Turns a game into its row and back. The position is stored, so loading replays nothing. */
final class GameMapper {
  private GameMapper() {}

  static GameEntity write(GameState game) {
    GameEntity row = new GameEntity();
    writeOrigin(game, row);
    writeTurn(game, row);
    SeatMapper.write(game.seats(), row);
    Game play = game.play();
    row.status = play.status();
    row.started = play.started();
    row.departures =
        play.departures().stream()
            .map(it -> it.seat() + " " + it.ply() + " " + it.reason())
            .toArray(String[]::new);
    Ending ending = play.ending();
    if (ending != null) {
      row.reason = ending.reason();
      row.winner = ending.winner();
      row.culprit = ending.culprit();
    }
    PostGameState postGame = game.postGame();
    row.endedAt = postGame.endedAt();
    row.voided = postGame.voided();
    row.restorations = postGame.voidState().restorations();
    Rematch rematch = postGame.rematch();
    row.rematchOffers = rematch.offers().stream().mapToInt(Integer::intValue).toArray();
    row.rematchRated = rematch.rated();
    row.rematchOfferedAt = rematch.offeredAt();
    row.rematchGameId = rematch.gameId();
    row.rematchDeclinedBy = rematch.declinedBy();
    row.rematchLapsed = rematch.lapsed();
    writeTakebacks(game.takebacks(), row);
    return row;
  }

  private static void writeOrigin(GameState game, GameEntity row) {
    Origin origin = game.origin();
    Terms terms = game.play().terms();
    row.id = origin.id();
    row.kind = origin.source();
    row.rated = origin.policy().rated();
    row.exclusive = origin.policy().exclusive();
    row.reported = origin.policy().reported();
    row.firstMoveSeconds = (int) origin.policy().firstMove().toSeconds();
    row.noShowForfeits = origin.policy().noShowForfeits();
    row.code = origin.code();
    row.hostId = origin.host();
    row.createdAt = origin.createdAt();
    row.trace = origin.trace();
    TournamentLink tournament = origin.tournament();
    if (tournament != null) {
      row.tournamentId = tournament.id();
      row.tournamentUnlisted = tournament.unlisted();
    }
    ImportDetails details = origin.details();
    row.title = details.title();
    row.playedOn = details.playedOn();
    row.seatNames =
        details.names().isEmpty()
            ? new String[0]
            : game.seatNumbers().mapToObj(details.names()::get).toArray(String[]::new);
    row.mode = WireFormat.of(terms.start().setup().mode());
    row.size = terms.start().setup().size();
    row.startPosition = terms.start().toString();
    TimeControl control = terms.timeControl();
    if (control != null) {
      row.initialSeconds = (int) control.initial().toSeconds();
      row.incrementSeconds = (int) control.increment().toSeconds();
      row.daily = control.isDaily();
    }
  }

  private static void writeTurn(GameState game, GameEntity row) {
    Game play = game.play();
    row.version = game.version();
    row.position = play.position().toString();
    row.moves = play.plies().stream().map(ply -> "" + ply.move()).collect(Collectors.joining(" "));
    row.movers = play.plies().stream().map(ply -> "" + ply.seat()).collect(Collectors.joining());
    row.moveClocks = millis(play.plies().stream().map(Ply::clock).filter(Objects::nonNull));
    row.clocks = millis(play.clocks().stream());

    row.turnSince = play.since();
    row.checkAt = game.timesOutAt().map(PlayTime::instant).orElse(null);
    row.warnAt = LowTimeWarning.firstDue(game).orElse(null);
  }

  private static void writeTakebacks(Takebacks takebacks, GameEntity row) {
    row.takenBack =
        takebacks.done().stream()
            .map(
                it ->
                    it.ply()
                        + it.moves().stream().map(move -> " " + move).collect(Collectors.joining()))
            .toArray(String[]::new);
    Takebacks.Offer offer = takebacks.offer();
    row.takebackOffer =
        offer == null
            ? new int[0]
            : Stream.concat(Stream.of(offer.version(), offer.ply()), offer.seats().stream())
                .mapToInt(Integer::intValue)
                .toArray();
  }

  private static Takebacks readTakebacks(GameEntity row) {
    int[] offer = row.takebackOffer;
    return new Takebacks(
        Arrays.stream(row.takenBack)
            .map(text -> text.split(" "))
            .map(
                words ->
                    new Takebacks.TakenBack(
                        Integer.parseInt(words[0]),
                        Arrays.stream(words)
                            .skip(1)
                            .map(move -> MoveNotation.parse(move).orElseThrow())
                            .toList()))
            .toList(),
        offer.length == 0
            ? null
            : new Takebacks.Offer(
                offer[0], offer[1], Arrays.stream(offer).skip(2).boxed().toList()));
  }

  static GameState read(GameEntity row) {
    return new GameState(
        new Origin(
            row.id,
            row.kind,
            readPolicy(row),
            row.code,
            row.hostId,
            row.createdAt,
            row.trace,
            row.tournamentId == null
                ? null
                : new TournamentLink(row.tournamentId, row.tournamentUnlisted),
            readDetails(row)),
        SeatMapper.read(row),
        readPlay(row),
        readTakebacks(row),
        new PostGameState(
            row.endedAt,
            new Rematch(
                Arrays.stream(row.rematchOffers).boxed().toList(),
                row.rematchRated,
                row.rematchOfferedAt,
                row.rematchGameId,
                row.rematchDeclinedBy,
                row.rematchLapsed),
            new VoidState(row.voided, row.restorations)),
        row.version);
  }

  private static ImportDetails readDetails(GameEntity row) {
    Map<Integer, String> names = new HashMap<>();
    for (int seat = 0; seat < row.seatNames.length; seat++) {
      String name = row.seatNames[seat];
      if (name != null) {
        names.put(seat, name);
      }
    }
    return new ImportDetails(row.title, row.playedOn, names);
  }

  /** A game keeps the policy that it began with. The oldest rows hold none. */
  private static GamePolicy readPolicy(GameEntity row) {
    GamePolicy usual = GamePolicy.of(row.kind, readClock(row), row.rated);
    return row.firstMoveSeconds == null
        ? usual
        : new GamePolicy(
            row.rated,
            Boolean.TRUE.equals(row.exclusive),
            Boolean.TRUE.equals(row.reported),
            Duration.ofSeconds(row.firstMoveSeconds),
            Boolean.TRUE.equals(row.noShowForfeits),
            usual.competitive());
  }

  private static @Nullable TimeControl readClock(GameEntity row) {
    return row.initialSeconds == null
        ? null
        : Setups.timeControl(new ClockSpec(row.initialSeconds, row.incrementSeconds));
  }

  private static Game readPlay(GameEntity row) {
    Setup setup = Setups.of(new SetupKey(row.mode, row.size, row.playerIds.length));
    TimeControl control = readClock(row);
    String[] moves = row.moves.split(" ", -1);
    List<Ply> plies =
        IntStream.range(0, row.movers.length())
            .mapToObj(
                ply ->
                    new Ply(
                        row.movers.charAt(ply) - '0',
                        MoveNotation.parse(moves[ply]).orElseThrow(),
                        control == null ? null : Duration.ofMillis(row.moveClocks[ply])))
            .toList();
    return new Game(
        readPolicy(row)
            .terms(PositionNotation.parse(setup, row.startPosition).orElseThrow(), control),
        row.started,
        PositionNotation.parse(setup, row.position).orElseThrow(),
        plies,
        Arrays.stream(row.departures).map(GameMapper::departure).toList(),
        Arrays.stream(row.clocks).mapToObj(Duration::ofMillis).toList(),
        row.turnSince,
        row.reason == null ? null : new Ending(row.reason, row.winner, row.culprit));
  }

  private static Departure departure(String text) {
    String[] parts = text.split(" ", -1);
    return new Departure(
        Integer.parseInt(parts[0]), Integer.parseInt(parts[1]), Reason.valueOf(parts[2]));
  }

  static int[] millis(Stream<Duration> durations) {
    return durations.mapToInt(duration -> (int) duration.toMillis()).toArray();
  }
}
