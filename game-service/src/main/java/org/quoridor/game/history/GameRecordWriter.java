package org.quoridor.game.history;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Player;
import org.quoridor.engine.Position;
import org.quoridor.engine.Setup;
import org.quoridor.engine.Transcript;
import org.quoridor.engine.bot.Level;
import org.quoridor.engine.game.Departure;
import org.quoridor.engine.game.Ending;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Ply;
import org.quoridor.engine.game.TimeControl;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.ImportDetails;
import org.quoridor.game.domain.SeatRating;
import org.quoridor.game.domain.Setups;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.PlayerRepository;

/** Writes a game as text that {@link Transcript} reads back. Players count from 1 in it. */
@Singleton
class GameRecordWriter {
  private final PlayerRepository players;

  GameRecordWriter(PlayerRepository players) {
    this.players = players;
  }

  String write(GameState game) {
    return tags(game) + moves(game.play()) + "\n";
  }

  private String tags(GameState game) {
    Game play = game.play();
    Position start = play.terms().start();
    Setup setup = start.setup();
    TimeControl control = play.terms().timeControl();
    Ending ending = play.ending();
    StringBuilder text = new StringBuilder();
    tag(text, "Game", game.id());
    ImportDetails details = game.origin().details();
    tag(text, "Title", details.title());
    tag(text, "Date", Objects.requireNonNullElse(details.playedOn(), game.origin().createdAt()));
    tag(text, "Mode", WireFormat.of(setup.mode()));
    tag(text, "Size", setup.size());
    tag(text, "Players", setup.players());
    for (int seat = 0; seat < setup.players(); seat++) {
      Player account = game.playerShownAt(seat).map(players::get).orElse(null);
      tag(
          text,
          "Player" + (seat + 1),
          details.names().getOrDefault(seat, account == null ? null : account.username()));
      tag(text, "Title" + (seat + 1), account != null && account.bot() ? "BOT" : null);
      SeatRating rating =
          account == null ? null : game.seats().get(seat).ratingShownFor(account).orElse(null);
      if (rating != null) {
        tag(text, "Rating" + (seat + 1), rating.value());
        Integer change = game.postGame().voided() ? null : rating.change();
        tag(
            text,
            "RatingChange" + (seat + 1),
            change == null ? null : String.format(Locale.ROOT, "%+d", change));
      }
      Level bot = game.seats().get(seat).bot();
      tag(text, "Bot" + (seat + 1), bot == null ? null : Integer.valueOf(bot.number()));
    }
    tag(text, "Rated", game.policy().rated());
    tag(
        text,
        "Clock",
        control == null
            ? "-"
            : control.initial().toSeconds() + "+" + control.increment().toSeconds());
    tag(text, "DaysPerMove", control == null ? null : Setups.clock(control).daysPerMove());
    tag(text, "Position", start.equals(Position.start(setup)) ? null : start);
    tag(text, "Status", WireFormat.of(play.status()));
    if (ending != null) {
      Integer winner = game.postGame().voided() ? null : ending.winner();
      tag(text, "Voided", game.postGame().voided() ? "true" : null);
      tag(text, "Winner", winner == null ? null : Integer.valueOf(winner + 1));
      tag(text, "Reason", WireFormat.of(ending.reason()));
    }
    return text.toString();
  }

  private static void tag(StringBuilder text, String name, @Nullable Object value) {
    if (value != null) {
      String escaped = value.toString().replace("\\", "\\\\").replace("\"", "\\\"");
      text.append('[').append(name).append(" \"").append(escaped).append("\"]\n");
    }
  }

  /** The move list, with one line per round. */
  private static String moves(Game play) {
    StringBuilder text = new StringBuilder();
    int round = 0;
    int lastSeat = Integer.MAX_VALUE;
    for (int played = 0; played < play.plies().size(); played++) {
      departures(text, play, played);
      Ply ply = play.plies().get(played);
      if (ply.seat() <= lastSeat) {
        round++;
        text.append('\n').append(round).append('.');
      }
      lastSeat = ply.seat();
      text.append(' ').append(ply.move());
      Duration left = ply.clock();
      if (left != null) {
        text.append(
            String.format(
                Locale.ROOT,
                " {%d:%02d.%03d}",
                left.toMinutes(),
                left.toSecondsPart(),
                left.toMillisPart()));
      }
    }
    departures(text, play, play.plies().size());
    return text.toString();
  }

  private static void departures(StringBuilder text, Game play, int played) {
    for (Departure departure : play.departures()) {
      if (departure.ply() == played) {
        text.append(text.isEmpty() ? '\n' : ' ')
            .append(Transcript.DEPARTURE)
            .append(departure.seat() + 1);
        text.append(" {").append(WireFormat.of(departure.reason())).append('}');
      }
    }
  }
}
