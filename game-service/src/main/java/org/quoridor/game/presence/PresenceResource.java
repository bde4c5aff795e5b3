package org.quoridor.game.presence;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.quoridor.contracts.Ladder;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.Preferences;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.auth.PreferenceRepository;
import org.quoridor.platform.events.Inbox;

/** Who is online, and who is playing. */
@Path("/api/v1/presence")
@Tag(name = "Presence", description = "Who is online, and who is playing.")
@PermitAll
public class PresenceResource {
  private static final int MAX_PLAYERS = 100;
  private static final int LISTED = 30;

  /**
   * Every lobby asks for the totals and the list, and each takes a pass over all who are online.
   */
  private static final Duration GOOD_FOR = Duration.ofMillis(500);

  private final LoadingCache<Boolean, PresenceCount> count;
  private final LoadingCache<Ladder, List<UUID>> strongest;
  private final OnlineRepository online;
  private final PlayerRepository players;
  private final PreferenceRepository preferences;
  private final Inbox inbox;
  private final GamePresence presence;

  PresenceResource(
      OnlineRepository online,
      PlayerRepository players,
      PreferenceRepository preferences,
      Inbox inbox,
      GamePresence presence) {
    this.online = online;
    this.players = players;
    this.preferences = preferences;
    this.inbox = inbox;
    count = Caffeine.newBuilder().expireAfterWrite(GOOD_FOR).build(unused -> online.count());
    strongest =
        Caffeine.newBuilder()
            .expireAfterWrite(GOOD_FOR)
            .build(ladder -> online.strongestOnline(ladder, LISTED));
    this.presence = presence;
  }

  /** How many players are online or playing, and how many of them are playing. */
  public record PresenceCount(long online, long playing) {}

  /** One player's presence. A player who hides it is neither online nor playing. */
  public record PlayerPresence(
      @Schema(examples = "ada") String username,
      @Schema(description = "They have their own stream open, or a game's.") boolean online,
      @Schema(description = "They are in a live game, or connected to another.") boolean playing,
      boolean bot) {}

  @GET
  @Operation(
      summary = "See whether some players are online or playing",
      description = "Unknown names are left out.")
  public Page<PlayerPresence> getPresence(
      @QueryParam("players")
          @Parameter(
              description = "Up to 100 names or ids, with commas between.",
              required = true,
              example = "ada,omid")
          @Schema(implementation = String.class)
          List<String> lists) {
    List<String> names =
        lists.stream()
            .flatMap(list -> Stream.of(list.split("[,،]")))
            .filter(name -> !name.isBlank())
            .toList();
    if (names.isEmpty() || names.size() > MAX_PLAYERS) {
      throw CommonError.BAD_REQUEST.because(
          "Parameter \"players\" must hold 1 to " + MAX_PLAYERS + " names.");
    }
    inbox.awaitAccountChanges();
    return presenceOf(players.allNamed(names).stream().distinct().toList());
  }

  @GET
  @Path("count")
  @Operation(summary = "Count the players who are online, and those who are playing")
  public PresenceCount countPresence() {
    return Objects.requireNonNull(count.get(true));
  }

  @GET
  @Path("online")
  @Operation(
      summary = "List the 30 highest rated of the registered people, or bots, who are online")
  public Page<PlayerPresence> listOnline(
      @QueryParam("pool") @DefaultValue("people") @Schema(enumeration = {"people", "bots"})
          String pool) {
    List<UUID> ids =
        Objects.requireNonNull(strongest.get(WireFormat.parse(Ladder.class, "pool", pool)));
    Map<UUID, Player> accounts = players.getAll(ids);
    return new Page<>(
        presenceOf(ids.stream().map(accounts::get).toList()).items().stream()
            .filter(PlayerPresence::online)
            .toList(),
        null);
  }

  private Page<PlayerPresence> presenceOf(List<Player> wanted) {
    List<UUID> visible =
        preferences.ofAll(wanted.stream().map(Player::id).toList()).stream()
            .filter(it -> !it.hidePresence())
            .map(Preferences::playerId)
            .toList();
    Set<UUID> playing = online.playingAmong(visible);
    return new Page<>(wanted, null)
        .map(
            player ->
                new PlayerPresence(
                    player.username(),
                    visible.contains(player.id()) && presence.isOnline(player.id()),
                    playing.contains(player.id()),
                    player.bot()));
  }
}
