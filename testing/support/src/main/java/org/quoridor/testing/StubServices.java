package org.quoridor.testing;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.quarkus.runtime.Startup;
import io.smallrye.jwt.build.Jwt;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jose4j.jwk.JsonWebKeySet;
import org.jose4j.jwk.RsaJsonWebKey;
import org.jose4j.jwk.RsaJwkGenerator;
import org.jose4j.lang.JoseException;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Player;
import org.quoridor.platform.auth.AccessToken;
import org.quoridor.platform.auth.KeySet;

/** Stands in for the other services' HTTP routes, and issues tokens as rating-service does. */
@Startup
@Singleton
public class StubServices {
  private static final String CUT_OFF = "{";
  private static final String JWKS = "/.well-known/jwks.json";

  private final Map<String, String> answers = new ConcurrentHashMap<>();
  private final List<String> revokedKeys = new ArrayList<>();
  private volatile RsaJsonWebKey key;
  private final HttpServer server;
  private final TestClock clock;

  StubServices(@ConfigProperty(name = "quoridor.rating-url") URI address, TestClock clock)
      throws IOException, JoseException {
    this.clock = clock;
    key = RsaJwkGenerator.generateJwk(2048);
    key.setKeyId("test");
    answers.put(JWKS, new JsonWebKeySet(key).toJson());
    server = HttpServer.create(new InetSocketAddress(address.getHost(), address.getPort()), 0);
    server.createContext("/", this::serve);
    server.start();
  }

  @PreDestroy
  void stop() {
    server.stop(0);
  }

  private void serve(HttpExchange exchange) throws IOException {
    try (exchange) {
      String answer = answers.get(exchange.getRequestURI().getPath());
      exchange.getResponseHeaders().set("Content-Type", "application/json");
      exchange.sendResponseHeaders(answer == null ? 503 : 200, CUT_OFF.equals(answer) ? 100 : 0);
      exchange.getResponseBody().write(String.valueOf(answer).getBytes(StandardCharsets.UTF_8));
    }
  }

  /**
   * Replaces the signing key, and gives the event that says so. Nothing answers for rating-service
   * until {@link #publishKeys}.
   */
  public Event.SigningKeyRotated rotateKeyAndGoDown() throws JoseException {
    fail(JWKS);
    revokedKeys.add(key.getKeyId());
    key = RsaJwkGenerator.generateJwk(2048);
    key.setKeyId(UUID.randomUUID().toString());
    return new Event.SigningKeyRotated(KeySet.toJson(key, revokedKeys));
  }

  /** The id of the key in use, which an earlier test may have replaced. */
  public String keyId() {
    return key.getKeyId();
  }

  public void publishKeys() {
    answer(JWKS, KeySet.toJson(key, revokedKeys));
  }

  public void answer(String path, String json) {
    answers.put(path, json);
  }

  /** Makes a route answer 503. */
  public void fail(String path) {
    answers.remove(path);
  }

  /** Makes a route close its connection in the middle of its answer. */
  public void cutOff(String path) {
    answers.put(path, CUT_OFF);
  }

  public User player() {
    return user(false, false);
  }

  public User bot() {
    Player person = player().player();
    return loggedIn(
        new Player(
            person.id(), person.username(), person.status(), false, false, 0, 1, true, false));
  }

  public User guest() {
    return user(true, false);
  }

  public User admin() {
    return user(false, true);
  }

  public User moderator() {
    Player person = player().player();
    return loggedIn(
        new Player(
            person.id(), person.username(), person.status(), false, false, 0, 1, false, true));
  }

  private User user(boolean guest, boolean admin) {
    UUID id = UUID.randomUUID();
    String name = "p" + id.toString().substring(0, 8);
    return loggedIn(new Player(id, name, Player.Status.ACTIVE, guest, admin, 0, 1, false, false));
  }

  /** The player with a token that lasts a year, since tests make days pass. */
  public User loggedIn(Player player) {
    return new User(player, token(player, Duration.ofDays(365)));
  }

  public String token(Player player, Duration life) {
    return sign(AccessToken.claims(player, clock.now(), clock.now().plus(life)));
  }

  public String sign(Map<String, Object> claims) {
    return Jwt.claims(claims).jws().keyId(key.getKeyId()).sign(key.getPrivateKey());
  }
}
