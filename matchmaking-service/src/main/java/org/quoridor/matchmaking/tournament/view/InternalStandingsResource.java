package org.quoridor.matchmaking.tournament.view;

import io.vertx.core.json.Json;
import jakarta.annotation.security.PermitAll;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Facts;
import org.quoridor.contracts.StandingsQuery;
import org.quoridor.matchmaking.tournament.store.EntryRepository;
import org.quoridor.matchmaking.tournament.store.PairingEntity;
import org.quoridor.matchmaking.tournament.store.PairingRepository;
import org.quoridor.matchmaking.tournament.store.Standings;
import org.quoridor.matchmaking.tournament.store.TournamentEntity;
import org.quoridor.matchmaking.tournament.store.TournamentRepository;
import org.quoridor.matchmaking.tournament.store.TournamentStatus;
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
  private static final int OWN_GAMES_SHOWN = 200;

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

  /**
   * For the preview of its link. It has a time while it has yet to start, and null is for an
   * unknown id.
   */
  @GET
  @Path("tournaments/{id}")
  public @Nullable Facts tournament(@PathParam("id") UUID id) {
    return tournaments
        .findByIdOptional(id)
        .filter(it -> it.status != TournamentStatus.CANCELLED)
        .map(
            it ->
                TournamentAnnouncer.facts(
                    it, it.status == TournamentStatus.CREATED ? it.startsAt : null, List.of()))
        .orElse(null);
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
        ownParts(tournament, all, query.players()),
        Json.encode(new StandingsMessage.Own(null, null, null)));
  }

  private Map<UUID, StandingsQuery.Own> ownParts(
      TournamentEntity tournament, Standings all, Map<UUID, String> players) {
    Map<UUID, StandingsQuery.Own> parts = new HashMap<>();
    List<Standings.Row> rows =
        players.keySet().stream()
            .flatMap(player -> Stream.ofNullable(all.byPlayer().get(player)))
            .toList();
    List<Standing> lines = views.standings(rows);
    Map<UUID, List<TournamentPairing>> news =
        pairingsOf(
            tournament,
            rows.stream()
                .filter(row -> !progress(tournament, row).equals(players.get(row.player())))
                .map(Standings.Row::player)
                .toList());
    for (int index = 0; index < rows.size(); index++) {
      Standings.Row row = rows.get(index);
      Standing line = lines.get(index);
      parts.put(
          row.player(),
          new StandingsQuery.Own(
              Json.encode(new StandingsMessage.Own(line.status(), line, news.get(row.player()))),
              progress(tournament, row)));
    }
    List<UUID> others =
        players.keySet().stream().filter(player -> !parts.containsKey(player)).toList();
    if (!others.isEmpty()) {
      entries
          .of(tournament.id, others)
          .forEach(
              (player, entry) ->
                  parts.put(
                      player,
                      new StandingsQuery.Own(
                          Json.encode(
                              new StandingsMessage.Own(WireFormat.of(entry.status), null, null)),
                          "")));
    }
    return parts;
  }

  /**
   * A round robin's pairings are known from the start, and so change in more ways than by a result.
   */
  private static String progress(TournamentEntity tournament, Standings.Row row) {
    return tournament.terms.roundRobin()
        ? String.valueOf(tournament.version)
        : row.score().games() + " " + row.score().points();
  }

  private Map<UUID, List<TournamentPairing>> pairingsOf(
      TournamentEntity tournament, List<UUID> players) {
    Map<UUID, List<TournamentPairing>> byPlayer = new HashMap<>();
    if (!players.isEmpty()) {
      players.forEach(player -> byPlayer.put(player, new ArrayList<>()));
      List<PairingEntity> found = pairings.ofAny(tournament.id, players);
      List<TournamentPairing> shown = views.pairings(tournament, new Page<>(found, null)).items();
      for (int index = 0; index < found.size(); index++) {
        TournamentPairing pairing = shown.get(index);
        found.get(index).players().stream()
            .flatMap(player -> Stream.ofNullable(byPlayer.get(player)))
            .filter(own -> own.size() < OWN_GAMES_SHOWN)
            .forEach(own -> own.add(pairing));
      }
    }
    return byPlayer;
  }
}
