package org.quoridor.rating;

import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.Map;
import java.util.UUID;
import org.quoridor.postgres.Processes;

/** Points every channel at a port on loopback, where the tests of notifications listen. */
public class ChannelSettings implements QuarkusTestResourceLifecycleManager {
  @Override
  public Map<String, String> start() {
    String origin = "http://127.0.0.1:" + Processes.freePort();
    return Map.of(
        "quoridor.push-origins",
        origin,
        "quoridor.webhook-url",
        origin + "/webhook",
        "quoridor.webhook-secret",
        "whsec_" + Base64.getEncoder().encodeToString(new SecureRandom().generateSeed(32)),
        "quoridor.telegram-api-url",
        origin,
        "quoridor.telegram-token",
        "1:" + UUID.randomUUID(),
        "quoridor.telegram-chat",
        "-100",
        "quoridor.public-url",
        "https://play.example/");
  }

  @Override
  public void stop() {}
}
