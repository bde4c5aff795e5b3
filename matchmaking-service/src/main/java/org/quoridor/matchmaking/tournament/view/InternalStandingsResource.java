package org.quoridor.matchmaking.tournament.view;

import io.vertx.core.json.Json;
import jakarta.annotation.security.PermitAll;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.quoridor.contracts.StandingsQuery;
import org.quoridor.matchmaking.tournament.store.EntryRepository;
import org.quoridor.matchmaking.tournament.store.PairingRepository;
import org.quoridor.matchmaking.tournament.store.Standings;
import org.quoridor.matchmaking.tournament.store.TournamentEntity;
import org.quoridor.matchmaking.tournament.store.TournamentRepository;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.StreamMessage;
import org.quoridor.platform.api.WireFormat;

/**
 * What game-service needs for its sockets' {@code standings} messages. The gateway does not expose
 * it.
 */
@Path("/internal/v1/matchmaking")
@PermitAll
@Transactional
public class InternalStandingsResource {
  private static final int PAGE = 20;
  private static final int GAMES_SHOWN = 10;

  private final TournamentRepository tournaments;
  private final EntryRepository entries;
  private final PairingRepository pairings;
  private final StandingsCache standings;
  private final TournamentViews views;

  InternalStandingsResource(
      TournamentRepository tournaments,
      EntryRepository entries,
      PairingRepository pairings,
      StandingsCache standings,
      TournamentViews views) {
    this.tournaments = tournaments;
    this.entries = entries;
    this.pairings = pairings;
    this.standings = standings;
    this.views = views;
  }

  @POST
  @Path("revisions")
  public Map<UUID, String> revisions(List<UUID> ids) {
    return tournaments.revisions(ids);
  }

  @POST
  @Path("standings")
  public StandingsQuery.Answer standings(StandingsQuery query) {
    UUID id = query.tournamentId();
    // Read first, so that a change during this request makes game-service ask again.
    String revision = tournaments.revisions(List.of(id)).getOrDefault(id, "");
    TournamentEntity tournament = tournaments.get(id.toString());
    Standings all = standings.of(tournament);
    Tournament view = views.tournament(tournament, null);
    List<TournamentPairing> playing =
        views.pairings(tournament, new Page<>(pairings.playing(id, GAMES_SHOWN), null)).items();
    Map<Integer, String> pages = new HashMap<>();
    for (int page : query.pages()) {
      List<Standing> lines =
          views.standings(all.rows().stream().skip((long) page * PAGE).limit(PAGE).toList());
      pages.put(
          page,
          Json.encode(
              new StandingsMessage.Shared(
                  StreamMessage.typeOf(StandingsMessage.class.getSimpleName()),
                  id.toString(),
                  tournament.version,
                  view,
                  page,
                  lines,
                  playing)));
    }
    return new StandingsQuery.Answer(
        revision,
        pages,
        ownParts(id, all, query.players()),
        Json.encode(new StandingsMessage.Own(null, null)));
  }

  private Map<UUID, String> ownParts(UUID tournament, Standings all, Set<UUID> players) {
    Map<UUID, String> parts = new HashMap<>();
    List<Standings.Row> rows =
        players.stream().flatMap(player -> Stream.ofNullable(all.byPlayer().get(player))).toList();
    List<Standing> lines = views.standings(rows);
    for (int index = 0; index < rows.size(); index++) {
      Standing line = lines.get(index);
      parts.put(
          rows.get(index).player(), Json.encode(new StandingsMessage.Own(line.status(), line)));
    }
    List<UUID> others = players.stream().filter(player -> !parts.containsKey(player)).toList();
    if (!others.isEmpty()) {
      entries
          .of(tournament, others)
          .forEach(
              (player, entry) ->
                  parts.put(
                      player,
                      Json.encode(new StandingsMessage.Own(WireFormat.of(entry.status), null))));
    }
    return parts;
  }
}
