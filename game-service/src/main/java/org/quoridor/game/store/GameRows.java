package org.quoridor.game.store;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quoridor.common.api.SetupKey;
import org.quoridor.common.api.Words;
import org.quoridor.common.players.Player;
import org.quoridor.engine.MoveNotation;
import org.quoridor.engine.PositionNotation;
import org.quoridor.engine.Setup;
import org.quoridor.engine.bot.Level;
import org.quoridor.engine.game.Departure;
import org.quoridor.engine.game.Ending;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Ply;
import org.quoridor.engine.game.Reason;
import org.quoridor.engine.game.Terms;
import org.quoridor.engine.game.TimeControl;

/** Turns a game into its row and back. The position is stored, so loading replays nothing. */
final class GameRows {
  private GameRows() {}

  static GameEntity write(StoredGame game) {
    GameEntity row = new GameEntity();
    writeOrigin(game, row);
    writeTurn(game, row);
    Game play = game.play();
    row.playerIds = game.seats().stream().map(Seat::player).toArray(UUID[]::new);
    row.botLevels =
        game.seats().stream()
            .map(Seat::bot)
            .mapToInt(bot -> bot == null ? 0 : bot.number())
            .toArray();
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
    Aftermath aftermath = game.aftermath();
    row.endedAt = aftermath.endedAt();
    row.rematchOffers = aftermath.rematchOffers().stream().mapToInt(Integer::intValue).toArray();
    row.rematchGameId = aftermath.rematchGameId();
    row.voided = aftermath.voided();
    row.rematchDeclinedBy = aftermath.rematchDeclinedBy();
    row.removals =
        game.seats().stream()
            .map(seat -> seat.removal() == null ? null : seat.removal().name())
            .toArray(String[]::new);
    writeTakebacks(game.takebacks(), row);
    return row;
  }

  private static void writeOrigin(StoredGame game, GameEntity row) {
    Origin origin = game.origin();
    Terms terms = game.play().terms();
    row.id = origin.id();
    row.kind = origin.kind();
    row.rated = origin.rated();
    row.code = origin.code();
    row.hostId = origin.host();
    row.createdAt = origin.createdAt();
    row.trace = origin.trace();
    row.mode = Words.of(terms.start().setup().mode());
    row.size = terms.start().setup().size();
    row.startPosition = terms.start().toString();
    TimeControl control = terms.timeControl();
    if (control != null) {
      row.initialSeconds = (int) control.initial().toSeconds();
      row.incrementSeconds = (int) control.increment().toSeconds();
    }
  }

  private static void writeTurn(StoredGame game, GameEntity row) {
    Game play = game.play();
    row.version = game.version();
    row.position = play.position().toString();
    row.moves = play.plies().stream().map(ply -> "" + ply.move()).collect(Collectors.joining(" "));
    row.movers = play.plies().stream().map(ply -> "" + ply.seat()).collect(Collectors.joining());
    row.moveClocks = millis(play.plies().stream().map(Ply::clock).filter(Objects::nonNull));
    row.clocks = millis(play.clocks().stream());
    row.lagQuotas = millis(game.seats().stream().map(seat -> seat.lag().quota()));
    row.lagCredits = millis(game.seats().stream().map(seat -> seat.lag().lastCredit()));
    row.turnSince = play.since();
    row.checkAt = game.flagsAt().orElse(null);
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

  static StoredGame read(GameEntity row) {
    List<Seat> seats =
        IntStream.range(0, row.playerIds.length)
            .mapToObj(
                seat ->
                    new Seat(
                        row.playerIds[seat],
                        row.botLevels[seat] == 0 ? null : new Level(row.botLevels[seat]),
                        new Lag(
                            Duration.ofMillis(row.lagQuotas[seat]),
                            Duration.ofMillis(row.lagCredits[seat])),
                        seat < row.removals.length && row.removals[seat] != null
                            ? Player.Status.valueOf(row.removals[seat])
                            : null))
            .toList();
    return new StoredGame(
        new Origin(row.id, row.kind, row.rated, row.code, row.hostId, row.createdAt, row.trace),
        seats,
        readPlay(row),
        readTakebacks(row),
        new Aftermath(
            row.endedAt,
            Arrays.stream(row.rematchOffers).boxed().toList(),
            row.rematchGameId,
            row.rematchDeclinedBy,
            row.voided),
        row.version);
  }

  private static Game readPlay(GameEntity row) {
    Setup setup = Setups.of(new SetupKey(row.mode, row.size, row.playerIds.length));
    TimeControl control =
        row.initialSeconds == null
            ? null
            : new TimeControl(
                Duration.ofSeconds(row.initialSeconds), Duration.ofSeconds(row.incrementSeconds));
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
        new Terms(
            PositionNotation.parse(setup, row.startPosition).orElseThrow(),
            control,
            row.kind == Kind.QUEUE),
        row.started,
        PositionNotation.parse(setup, row.position).orElseThrow(),
        plies,
        Arrays.stream(row.departures).map(GameRows::departure).toList(),
        Arrays.stream(row.clocks).mapToObj(Duration::ofMillis).toList(),
        row.turnSince,
        row.reason == null ? null : new Ending(row.reason, row.winner, row.culprit));
  }

  private static Departure departure(String text) {
    String[] parts = text.split(" ", -1);
    return new Departure(
        Integer.parseInt(parts[0]), Integer.parseInt(parts[1]), Reason.valueOf(parts[2]));
  }

  private static int[] millis(Stream<Duration> durations) {
    return durations.mapToInt(duration -> (int) duration.toMillis()).toArray();
  }
}
