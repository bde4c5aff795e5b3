package org.quoridor.tools;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.PrintWriter;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.quoridor.cli.OperatorError;
import org.quoridor.contracts.ClockSpec;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.contracts.SetupKey;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "bot",
    description =
        "Put a QTP engine online as the bot account whose API token is in QUORIDOR_API_TOKEN. It"
            + " plays one game at a time.")
final class BotCommand implements Runnable {
  private static final Duration TIME_TO_START = Duration.ofSeconds(30);

  @Spec CommandSpec spec;

  @Parameters(
      paramLabel = "ENGINE",
      description = "The engine's command line, such as \"./quoridor engine --level 5\".")
  String engine = "";

  @Option(names = "--server", paramLabel = "URL", description = "By default http://127.0.0.1:8080.")
  URI url = URI.create("http://127.0.0.1:8080");

  @Mixin ChallengeRules rules = new ChallengeRules();

  @Option(
      names = "--seek",
      paramLabel = "CLOCK",
      description = "While free, challenge the other bots that are online, at a clock such as 3+2.")
  @Nullable String seek;

  @Option(
      names = "--tournament",
      paramLabel = "ID",
      description = "Join this tournament, which must admit bots.")
  @Nullable String tournament;

  @Option(
      names = "--games",
      paramLabel = "N",
      description = "Stop after so many games (default: never).")
  int games = Integer.MAX_VALUE;

  @Override
  public void run() {
    OperatorError.requireInRange("--games", games, 1, Integer.MAX_VALUE);
    if (url.getHost() == null || !String.valueOf(url.getScheme()).matches("https?")) {
      throw OperatorError.badArgument("--server must start with http:// or https://.");
    }
    rules.validate();
    if (seek != null) {
      validateSeek(seek);
    }
    String token = System.getenv("QUORIDOR_API_TOKEN");
    if (token == null || token.isBlank()) {
      throw OperatorError.badArgument("Set QUORIDOR_API_TOKEN to an API token of a bot account.");
    }
    try (QtpProcess trial = new QtpProcess(engine, TIME_TO_START)) {
      trial.ask("boardsize " + rules.sizes.get(0));
    }
    ServerClient server = new ServerClient(url, token, this::log);
    try {
      JsonNode account = server.get("/auth/me");
      if (!account.path("bot").asBoolean()) {
        throw new OperatorError(
            account.path("username").asText()
                + " is a person's account. Register one with \"bot\": true for the engine.");
      }
      if (tournament != null) {
        join(server, tournament);
      }
      log("Online as " + account.path("username").asText() + ".");
      new OnlineBot(server, account, this, this::log).run();
    } catch (ServerClient.Refused refusal) {
      throw new OperatorError(String.valueOf(refusal.getMessage()), refusal);
    }
  }

  private void validateSeek(String typed) {
    ClockSpec clock =
        ClockSpec.parse(typed)
            .orElseThrow(
                () ->
                    OperatorError.badArgument(
                        "--seek must be 1 to 180 minutes and an increment of up to 60 seconds, such"
                            + " as 3+2."));
    if (rules.only != ChallengeRules.Games.CASUAL
        && !RatingCategory.of(SetupKey.STANDARD, clock).isPresent()) {
      throw OperatorError.badArgument(
          "A rated game starts with at most 30 minutes: shorten --seek, or add --only casual.");
    }
  }

  /** Takes the tournament's id, or its link. */
  private void join(ServerClient server, String typed) {
    String path =
        "/tournaments/"
            + URLEncoder.encode(typed.strip().replaceFirst(".*/", ""), StandardCharsets.UTF_8);
    JsonNode terms = server.get(path);
    if (!terms.path("mode").asText().equals("classic")
        || !rules.sizes.contains(terms.path("size").asInt())) {
      throw new OperatorError("The tournament is not classic, on a board that --sizes names.");
    }
    if (ChallengeRules.isDaily(terms)) {
      throw new OperatorError("The tournament is daily, and this bot plays only live games.");
    }
    server.post(path + "/join", Map.of());
  }

  private void log(String line) {
    PrintWriter out = spec.commandLine().getOut();
    out.println("%tT %s".formatted(LocalTime.now(ZoneId.systemDefault()), line));
    out.flush();
  }
}
