package org.quoridor.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.quoridor.launcher.Installation;
import org.quoridor.testing.Answer;

class BotIT {
  private final Server server = Shared.server();
  @TempDir Path folder;

  private static Answer challenge(Person from, BotProgram to, String terms) {
    String id =
        from.http()
            .post("/challenges", "{%s 'username': '%s'}".formatted(terms, to.account().name()))
            .is(201)
            .text("/id");
    return from.http().get("/challenges/" + id + "?waitSeconds=30");
  }

  @Test
  void aBotTakesChallengesByItsRulesAndPlaysOnAfterItsEngineAndItsAccessTokenAreGone() {
    Person person = server.register();
    try (BotProgram bot =
        BotProgram.withOurEngine(server, folder, "--min-seconds", "120", "--games", "1")) {
      challenge(person, bot, "'clock': '1+0',").has("/reason", "too_fast");
      challenge(person, bot, "'mode': 'race',").has("/reason", "setup");
      Match game =
          new Match(
              challenge(person, bot, "'seat': 0,").has("/status", "accepted").text("/gameId"),
              List.of(person));
      challenge(server.register(), bot, "").has("/reason", "later");
      game.play("d1");
      eventually().until(() -> game.get().text("/ply").equals("2"));

      bot.process()
          .descendants()
          .filter(child -> child.info().commandLine().orElse("").endsWith("engine --level 2"))
          .forEach(ProcessHandle::destroyForcibly);
      Answer other = bot.account().http().post("/auth/api-tokens", "{'name': 'other'}");
      server
          .anonymous()
          .post("/auth/token", "{'apiToken': '%s'}".formatted(other.text("/apiToken")))
          .is(200);
      bot.account().http().delete("/auth/api-tokens/" + other.text("/id")).is(204);
      eventually().until(() -> bot.output().contains("The server is back"));
      person
          .http()
          .post(
              game.path() + "/moves", "{'move': '%s'}".formatted(game.get().text("/legalMoves/0")))
          .is(200);
      eventually().until(() -> game.get().text("/ply").equals("4"));
      person.http().post(game.path() + "/resign").is(200);

      eventually().until(() -> !bot.process().isAlive());
      assertThat(bot.process().exitValue()).isZero();
      assertThat(bot.output()).contains("ended without answering").doesNotContain("steps forward");
    }
  }

  /** It needs Python, so it runs with the browser tests. */
  @Test
  @EnabledIfSystemProperty(named = "python", matches = ".+")
  void aSeekingBotPlaysARatedGameWithTheDocsExample() throws IOException {
    String page = Files.readString(Installation.home().resolve("docs/engines.md"));
    Path script =
        Files.writeString(
            folder.resolve("bot.py"), page.split("```python\n", 2)[1].split("```", 2)[0]);
    try (BotProgram example =
            new BotProgram(
                server, folder, List.of(System.getProperty("python"), script.toString()));
        BotProgram seeker =
            BotProgram.withOurEngine(server, folder, "--seek", "3+2", "--games", "1")) {
      server.awaitRated(seeker.account(), 1);

      assertThat(server.anonymous().get("/leaderboard?pool=bots").items("/username"))
          .contains(example.account().name(), seeker.account().name());
      server
          .anonymous()
          .get("/leaderboard?around=" + example.account().name())
          .isProblem(404, "not_found");
      new Answer(
              server
                  .anonymous()
                  .request()
                  .accept("*/*")
                  .get(
                      "/games/export?rated=true&limit=1&since=2020-01-01&player="
                          + example.account().name()))
          .has("/reason", "goal")
          .has("/seats/0/bot", true)
          .has("/seats/0/rating", 1500)
          .has("/moveClocksMs/0", 180_000);
    }
  }
}
