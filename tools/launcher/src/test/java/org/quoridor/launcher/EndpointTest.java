package org.quoridor.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class EndpointTest {
  @TempDir Path folder;

  @Test
  @EnabledOnOs(OS.LINUX)
  void theGatewayGetsASocketThatNoOtherServerHas() throws IOException {
    Path run = Files.createDirectory(folder.resolve("a b%"));

    Endpoint endpoint = Endpoint.free(run);

    Path socket = Path.of(endpoint.forGateway());
    assertThat(socket).hasParentRaw(run).isNotEqualTo(Path.of(Endpoint.free(run).forGateway()));
    assertThat(endpoint.asSettings()).containsValue(socket.toString());
  }

  @Test
  void oldSocketsAreClearedAndNothingElse() throws IOException {
    Path old = Files.createFile(folder.resolve("20001.sock"));
    Path lock = Files.createFile(folder.resolve("lock"));

    Endpoint.clear(folder);

    assertThat(old).doesNotExist();
    assertThat(lock).exists();
  }

  static Stream<String> unusableNames() {
    return Stream.of("x".repeat(120), "${HOME}");
  }

  @ParameterizedTest
  @MethodSource("unusableNames")
  void whereNoSocketCanBeThePortIsUsed(String name) throws IOException {
    Endpoint endpoint = Endpoint.free(Files.createDirectory(folder.resolve(name)));

    assertThat(endpoint.forGateway()).hasScheme("http").hasHost("127.0.0.1");
    assertThat(endpoint.asSettings()).containsOnlyKeys("QUARKUS_HTTP_HOST", "QUARKUS_HTTP_PORT");
  }
}
