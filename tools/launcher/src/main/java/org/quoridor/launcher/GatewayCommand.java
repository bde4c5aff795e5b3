package org.quoridor.launcher;

import java.net.URI;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.quoridor.cli.ResourceScope;
import org.quoridor.gateway.Gateway;
import org.quoridor.gateway.Service;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Runs the gateway alone, in front of services that something else runs. */
@Command(
    name = "gateway",
    description =
        "Run only the gateway, for the services at QUORIDOR_GAME_URL, QUORIDOR_RATING_URL and"
            + " QUORIDOR_MATCHMAKING_URL.")
final class GatewayCommand implements Runnable {
  @Mixin private ListenOptions listen;

  @Override
  public void run() {
    Map<Service, List<URI>> replicas = new EnumMap<>(Service.class);
    for (Service service : Service.values()) {
      replicas.put(
          service, Settings.list("QUORIDOR_" + service.name() + "_URL", GatewayCommand::addresses));
    }
    try (ResourceScope scope = new ResourceScope()) {
      scope.open(() -> listen.open(replicas, OptionalInt.empty()), Gateway::close);
      System.out.println("Listening: " + listen.url());
      scope.await();
    }
  }

  private static List<URI> addresses(List<String> urls) {
    if (urls.isEmpty() || !urls.stream().allMatch(url -> url.matches("http://[^/]+:\\d{1,5}/?"))) {
      throw new IllegalArgumentException("give one or more addresses such as http://game:8080");
    }
    return urls.stream().map(URI::create).toList();
  }
}
