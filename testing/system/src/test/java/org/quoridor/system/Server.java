package org.quoridor.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.quoridor.postgres.Login;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.workbench.client.DatabaseClient;
import org.quoridor.workbench.client.ServerStack;

/** The packaged server, and the steps that many tests take on it. */
public final class Server implements AutoCloseable {
  private static final AtomicInteger NAMES = new AtomicInteger();

  private final String adminPassword = Login.randomPassword();
  private final ServerStack stack;

  /** A server that has yet to be started. */
  public Server(Map<String, String> settings, int replicas) {
    Map<String, String> all = new HashMap<>(ServerStack.QUICK);
    all.put("QUORIDOR_ADMIN_PASSWORD", adminPassword);
    all.putAll(settings);
    stack = new ServerStack(all, replicas);
  }

  public ServerStack stack() {
    return stack;
  }

  public URI url() {
    return stack.url();
  }

  public DatabaseClient tables() {
    return new DatabaseClient(stack.database());
  }

  /** Kills {@code game}, {@code rating} or {@code matchmaking}, and waits until it is back. */
  public void restart(String service) {
    stack.restart(service + "-service", "KILL");
  }

  public Http anonymous() {
    return Http.anonymous().at(url());
  }

  public Person register() {
    return enter("register", "person" + NAMES.incrementAndGet(), Login.randomPassword());
  }

  public Person bot() {
    String password = Login.randomPassword();
    return person(
        anonymous()
            .post(
                "/auth/register",
                "{'username': 'engine%d', 'password': '%s', 'bot': true}"
                    .formatted(NAMES.incrementAndGet(), password))
            .is(201),
        password);
  }

  public Person guest() {
    return person(anonymous().post("/auth/guest").is(201), "");
  }

  public Person admin() {
    return login("admin", adminPassword);
  }

  public Person login(String name, String password) {
    return enter("login", name, password);
  }

  private Person enter(String route, String name, String password) {
    Answer session =
        anonymous()
            .post(
                "/auth/" + route, "{'username': '%s', 'password': '%s'}".formatted(name, password));
    return person(session.is(route.equals("login") ? 200 : 201), password);
  }

  private Person person(Answer session, String password) {
    return new Person(
        session.text("/player/id"),
        session.text("/player/username"),
        password,
        Http.as(session.text("/accessToken")).at(url()));
  }

  /** Has the players meet in a pool of the queue. */
  public Match queue(String pool, List<Person> players) {
    Map<Http, String> polls = new HashMap<>();
    for (Person player : players) {
      String ticket = player.http().post("/queue/tickets", pool).is(201).text("/id");
      polls.put(player.http(), "/queue/tickets/" + ticket + "?waitSeconds=1");
    }
    // All of them poll, because a player who is silent for 15 s is not paired.
    List<Answer> tickets =
        eventually()
            .until(
                () -> polls.entrySet().stream().map(it -> it.getKey().get(it.getValue())).toList(),
                all -> all.stream().allMatch(ticket -> ticket.text("/status").equals("matched")));
    List<String> games = tickets.stream().map(ticket -> ticket.text("/gameId")).distinct().toList();
    assertThat(games).hasSize(1);
    return Match.of(games.get(0), players);
  }

  /** A rated game between two new players. */
  public Match ratedGame() {
    return queue("{}", List.of(register(), register()));
  }

  /**
   * Has the first player open a table with the choices, each followed by a comma, and the others
   * join it.
   */
  public Match table(String choices, List<Person> players) {
    Answer table =
        players.get(0).http().post("/games", "{" + choices + "'opponent': 'friend'}").is(201);
    players.forEach(
        player -> player.http().post("/tables/" + table.text("/code") + "/join").is(200));
    return Match.of(table.text("/id"), players);
  }

  /** Waits until the player's rating counts so many games. */
  public Answer awaitRated(Person player, int games) {
    return eventually()
        .until(
            () -> anonymous().get("/players/" + player.name()),
            profile -> profile.text("/rating/games").equals("" + games));
  }

  @Override
  public void close() {
    stack.close();
  }

  /**
   * Has four new players play a Swiss of two rounds, and checks its standings. The first seat
   * always wins.
   */
  public void playSwiss() {
    List<Person> players = Stream.generate(this::register).limit(4).toList();
    Http organiser = players.get(0).http();
    String path =
        "/tournaments/"
            + organiser
                .post(
                    "/tournaments",
                    "{'name': 'Cup', 'system': 'swiss', 'rounds': 2, 'roundBreakSeconds': 0}")
                .is(201)
                .text("/id");
    players.forEach(player -> player.http().post(path + "/join").is(200));
    organiser.post(path + "/start").is(200);
    for (int round = 1; round <= 2; round++) {
      String playing = path + "/pairings?playing=true&round=" + round;
      for (String game :
          eventually()
              .until(() -> organiser.get(playing).items("/gameId"), games -> games.size() == 2)) {
        Answer started = organiser.get("/games/" + game);
        Match match =
            Match.of(game, players.stream().filter(player -> player.seatIn(started) >= 0).toList());
        match.play("e2", "e8");
        match.seat(1).post(match.path() + "/resign").is(200);
      }
    }
    eventually().until(() -> organiser.get(path).text("/status").equals("finished"));
    assertThat(organiser.get(path + "/pairings").items("/status"))
        .hasSize(4)
        .containsOnly("played");
    // The two winners both had the first seat, and still meet.
    assertThat(organiser.get(path + "/standings").items("/score"))
        .containsExactly("2", "1", "1", "0");
  }

  /** Runs a rebuild of the ratings that changes nothing, and returns it once it has ended. */
  static Answer previewRebuild(Http admin) {
    String rebuilds = "/admin/players/ratings/rebuilds";
    String path = rebuilds + "/" + admin.post(rebuilds).is(202).text("/id");
    return eventually().until(() -> admin.get(path), job -> !job.text("/status").equals("running"));
  }
}
