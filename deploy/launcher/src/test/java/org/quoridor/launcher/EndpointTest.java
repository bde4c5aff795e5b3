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
  void theGatewayGetsTheSocketEvenIfAKilledServerLeftItsFile() throws IOException {
    Path socket = Files.createFile(folder.resolve("a game.sock"));

    Endpoint endpoint = Endpoint.free(socket);

    assertThat(endpoint.forGateway().getPath()).isEqualTo(socket.toString());
    assertThat(endpoint.asSettings()).containsValue(socket.toString());
  }

  static Stream<String> unusableNames() {
    return Stream.of("x".repeat(120), "${HOME}");
  }

  @ParameterizedTest
  @MethodSource("unusableNames")
  void whereNoSocketCanBeThePortIsUsed(String name) {
    Endpoint endpoint = Endpoint.free(folder.resolve(name));

    assertThat(endpoint.forGateway()).hasScheme("http").hasHost("127.0.0.1");
    assertThat(endpoint.asSettings()).containsOnlyKeys("QUARKUS_HTTP_HOST", "QUARKUS_HTTP_PORT");
  }
}
