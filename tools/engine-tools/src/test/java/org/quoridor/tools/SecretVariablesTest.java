package org.quoridor.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecretVariablesTest {
  private final String secret = UUID.randomUUID().toString();

  @Test
  void secretsAndTheirCopiesGoAndAnEnginesOwnSettingsStay() {
    Map<String, String> harmless =
        Map.of(
            "PATH", "/usr/bin",
            "PWD", "/home/ada",
            "LD_LIBRARY_PATH", "/opt/engine",
            "QUORIDOR_SKIP_BUILD", "1",
            "TOKENIZERS_PARALLELISM", "false",
            "KEYBOARD", "us",
            "HTTPS_PROXY", "http://proxy:3128");
    Map<String, String> environment = new HashMap<>(harmless);
    Stream.of("QUORIDOR_ADMIN_PASSWORD", "PGPASSWORD", "AWS_SECRET_ACCESS_KEY", "OPENAI_API_KEY")
        .forEach(name -> environment.put(name, "x"));
    environment.put("QUORIDOR_API_TOKEN", secret);
    environment.put("HEADER", "Bearer " + secret);
    environment.put("DATABASE_URL", "postgres://ada:x@db/games");
    environment.put("JDBC_URL", "jdbc:postgresql://db/games?password=x");

    SecretVariables.removeFrom(environment);

    assertThat(environment).isEqualTo(harmless);
  }

  @Test
  void theBotDoesNotPassItsTokenToTheEngine(@TempDir Path folder)
      throws IOException, InterruptedException {
    Path seen = folder.resolve("seen");
    Path engine = Files.writeString(folder.resolve("engine.sh"), "env > '" + seen + "'");
    ProcessBuilder bot =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            System.getProperty("java.class.path"),
            Tools.class.getName(),
            "bot",
            "sh " + engine);
    bot.environment().putAll(Map.of("QUORIDOR_API_TOKEN", secret, "ENGINE_DEPTH", "3"));

    // The engine answers nothing, so the bot stops before it calls a server.
    bot.redirectErrorStream(true).redirectOutput(folder.resolve("log").toFile()).start().waitFor();

    assertThat(Files.readString(seen)).contains("ENGINE_DEPTH=3").doesNotContain(secret);
  }
}
