package org.quoridor.platform.auth;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Preferences;
import org.quoridor.platform.db.Sql;

/** This service's copy of the players' preferences. */
@Singleton
public class PreferenceRepository {
  private final Sql sql;
  private final ObjectMapper json;

  PreferenceRepository(Sql sql, ObjectMapper json) {
    this.sql = sql;
    this.json = json;
  }

  /** Runs before the service's own observers, so that they read the new state. */
  void on(@Observes @Priority(1) Event.PreferencesChanged event) {
    Preferences preferences = event.preferences();
    sql.statement(
            """
            insert into preferences as stored values (:player, :version, :settings::jsonb)
            on conflict (player_id) do update set version = excluded.version, settings = excluded.settings
            where stored.version < excluded.version
            """)
        .bind("player", preferences.playerId())
        .bind("version", preferences.version())
        .bind("settings", json.valueToTree(preferences).toString())
        .run();
  }

  public Preferences of(UUID player) {
    return ofAll(List.of(player)).get(0);
  }

  /** The players' preferences, in the same order, with one query. */
  public List<Preferences> ofAll(List<UUID> players) {
    Map<UUID, Preferences> stored =
        sql
            .statement("select settings from preferences where player_id = any(:ids)")
            .bindIds(players)
            .list(String.class)
            .stream()
            .map(this::parse)
            .collect(Collectors.toMap(Preferences::playerId, Function.identity()));
    return players.stream()
        .map(player -> stored.getOrDefault(player, Preferences.defaults(player, 0)))
        .toList();
  }

  private Preferences parse(String settings) {
    try {
      return json.readValue(settings, Preferences.class);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }
}
