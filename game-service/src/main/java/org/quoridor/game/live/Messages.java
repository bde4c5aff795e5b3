package org.quoridor.game.live;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import jakarta.inject.Singleton;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.quoridor.common.api.ApiException;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Ply;
import org.quoridor.engine.game.TimeControl;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.presence.Attendance;
import org.quoridor.game.store.StoredGame;
import org.quoridor.game.view.GameView;
import org.quoridor.game.view.Viewer;
import org.quoridor.game.view.Views;

/** Writes the messages of the live streams. */
@Singleton
class Messages {
  static final String PING = "{\"type\":\"ping\"}";

  private final ObjectMapper json;
  private final Views views;
  private final PlayClock clock;

  Messages(ObjectMapper json, Views views, PlayClock clock) {
    this.clock = clock;
    this.json = json;
    this.views = views;
  }

  record Whole(String type, GameView game) {}

  /** A {@code snapshot} or an {@code end}. */
  String whole(String type, StoredGame game, Viewer viewer, Attendance attendance) {
    try {
      return json.writeValueAsString(new Whole(type, views.game(game, viewer, attendance)));
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The game's move number {@code ply}, from 1, as things stood just after it. */
  String move(StoredGame game, int ply, boolean withLegalMoves) {
    Game play = game.play();
    Ply played = play.plies().get(ply - 1);
    boolean latest = ply == game.ply();
    // Written by hand, as the one message that every move costs. Nothing in it needs escaping.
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
      message.append(",\"firstMoveInMs\":").append(views.millisUntil(play.deadline()));
    }
    if (withLegalMoves) {
      List<?> legal =
          latest && play.over()
              ? List.of()
              : (latest ? play.position() : play.positionAfter(ply)).legalMoves();
      message.append(",\"legalMoves\":").append(json.<JsonNode>valueToTree(Views.notation(legal)));
    }
    return message.append('}').toString();
  }

  private static @Nullable Integer turnAfter(Game play, int ply) {
    if (ply < play.plies().size()) {
      return play.plies().get(ply).seat();
    }
    return play.over() ? null : Integer.valueOf(play.position().turn());
  }

  /** A clock shows what it did when its seat last moved. Untimed, each is null. */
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

  /** A {@code paused} or a {@code resumed}, with the game's timers as they stand. */
  String pause(StoredGame game, boolean paused) {
    Game play = game.play();
    Instant now = clock.shown();
    ObjectNode message = message(paused ? "paused" : "resumed");
    if (paused) {
      message.put("resumesInMs", clock.resumesIn().map(Duration::toMillis).orElse(null));
    }
    ArrayNode clocks = message.putArray("clocksMs");
    game.seatNumbers()
        .forEach(seat -> clocks.add(play.clock(seat, now).map(Duration::toMillis).orElse(null)));
    return message.put("firstMoveInMs", views.firstMoveInMs(play)).toString();
  }

  String presence(int seat, boolean connected, Optional<Instant> claimableAt) {
    return message("presence")
        .put("seat", seat)
        .put("connected", connected)
        .put("claimableInMs", views.millisUntil(claimableAt))
        .toString();
  }

  String authenticated(List<Integer> seats) {
    return message("authenticated").set("seats", json.valueToTree(seats)).toString();
  }

  String error(ApiException refusal) {
    return message("error")
        .put("code", refusal.code().code())
        .put("detail", refusal.detail())
        .toString();
  }

  private ObjectNode message(String type) {
    return json.createObjectNode().put("type", type);
  }
}
