package org.quoridor.game.live;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Ply;
import org.quoridor.engine.game.TimeControl;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.game.domain.PresenceSnapshot;
import org.quoridor.game.view.GameView;
import org.quoridor.game.view.GameViews;
import org.quoridor.game.view.Viewer;

/** Encodes the messages of a game's stream. */
@Singleton
class GameMessages {

  private final ObjectMapper json;
  private final GameViews views;
  private final PlayClock clock;

  GameMessages(ObjectMapper json, GameViews views, PlayClock clock) {
    this.clock = clock;
    this.json = json;
    this.views = views;
  }

  record FullState(String type, GameView game) {}

  /** A message that carries the full game: {@code snapshot} or {@code end}. */
  String fullState(String type, GameState game, Viewer viewer, PresenceSnapshot presence) {
    return Uncheck.get(
        () -> json.writeValueAsString(new FullState(type, views.game(game, viewer, presence))));
  }

  /** The {@code move} message for a ply, counted from 1, with the state just after that ply. */
  String move(GameState game, int ply, boolean withLegalMoves) {
    Game play = game.play();
    Ply played = play.plies().get(ply - 1);
    boolean latest = ply == game.ply();
    // Built by hand for speed, as it is sent for every move. Nothing in it needs escaping.
    StringBuilder message =
        new StringBuilder(128)
            .append("{\"type\":\"move\",\"version\":")
            .append(game.version() - (game.ply() - ply))
            .append(",\"ply\":")
            .append(ply)
            .append(",\"seat\":")
            .append(played.seat())
            .append(",\"move\":\"")
            .append(played.move())
            .append("\",\"turn\":")
            .append(turnAfter(play, ply))
            .append(",\"clocksMs\":")
            .append(clocksAfter(play, ply).toString().replace(" ", ""));
    if (latest && !play.over() && !play.clocks().isEmpty() && !play.clockRunning()) {
      message.append(",\"firstMoveInMs\":").append(views.firstMoveInMs(play));
    }
    if (withLegalMoves) {
      List<?> legal =
          latest && play.over()
              ? List.of()
              : (latest ? play.position() : play.positionAfter(ply)).legalMoves();
      message
          .append(",\"legalMoves\":")
          .append(json.<JsonNode>valueToTree(GameViews.notation(legal)));
    }
    return message.append('}').toString();
  }

  private static @Nullable Integer turnAfter(Game play, int ply) {
    if (ply < play.plies().size()) {
      return play.plies().get(ply).seat();
    }
    return play.over() ? null : Integer.valueOf(play.position().turn());
  }

  /** Each seat's clock as of its last move up to {@code ply}. In an untimed game, each is null. */
  private static List<@Nullable Long> clocksAfter(Game play, int ply) {
    TimeControl control = play.terms().timeControl();
    List<@Nullable Long> clocks = new ArrayList<>();
    for (int seat = 0; seat < play.terms().players(); seat++) {
      clocks.add(control == null ? null : Long.valueOf(control.initial().toMillis()));
    }
    for (Ply played : play.plies().subList(0, ply)) {
      Duration left = played.clock();
      if (left != null) {
        clocks.set(played.seat(), left.toMillis());
      }
    }
    play.departures().stream()
        .filter(departure -> control != null && departure.ply() < ply)
        .forEach(
            departure ->
                clocks.set(departure.seat(), play.clocks().get(departure.seat()).toMillis()));
    return clocks;
  }

  /** A {@code paused} or {@code resumed} message, with the game's current timers. */
  String pause(GameState game, boolean paused) {
    Game play = game.play();
    Instant now = clock.estimate().instant();
    ObjectNode message = message(paused ? "paused" : "resumed");
    if (paused) {
      message.put("resumesInMs", clock.resumesIn().map(Duration::toMillis).orElse(null));
    }
    ArrayNode clocks = message.putArray("clocksMs");
    game.seatNumbers()
        .forEach(seat -> clocks.add(play.clock(seat, now).map(Duration::toMillis).orElse(null)));
    return message.put("firstMoveInMs", views.firstMoveInMs(play)).toString();
  }

  String presence(int seat, boolean connected, Optional<PlayTime> claimableAt) {
    return message("presence")
        .put("seat", seat)
        .put("connected", connected)
        .put("claimableInMs", views.millisUntil(claimableAt))
        .toString();
  }

  String authenticated(List<Integer> seats) {
    return message("authenticated").set("seats", json.valueToTree(seats)).toString();
  }

  private ObjectNode message(String type) {
    return json.createObjectNode().put("type", type);
  }
}
