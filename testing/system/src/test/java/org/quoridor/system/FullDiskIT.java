package org.quoridor.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.quoridor.testing.Waiting.eventually;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.quoridor.postgres.Processes;
import org.quoridor.workbench.client.ServerStack;

/** A server on a small file system of its own, which takes the right to mount one. */
class FullDiskIT {
  @Test
  void aFullDiskIsAnOutageAndItsEndNeedsNoRestart() throws IOException {
    try (Server server = new Server(Map.of(), 1)) {
      ServerStack stack = server.stack();
      String disk = Files.createDirectories(stack.data()).toString();
      assumeTrue(
          Processes.run(
                  List.of("sh", "-c", "mount -t tmpfs -o size=700m,mode=700 none \"$0\"", disk),
                  Map.of())
              .succeeded(),
          "A tmpfs cannot be mounted");
      try {
        stack.start();
        Match match =
            server.table(
                "'clock': {'initialSeconds': 8}, ", List.of(server.guest(), server.guest()));
        match.play("e2", "e8");
        Path filler = stack.data().resolve("filler");
        eventually()
            .until(
                () -> {
                  Processes.run(
                      List.of("sh", "-c", "cat /dev/zero >>\"$0\"", filler.toString()), Map.of());
                  return server
                      .anonymous()
                      .getRaw("/q/health")
                      .text("/checks/0/status")
                      .equals("DOWN");
                });
        match.seat(0).post(match.path() + "/moves", "{'move': 'e3'}").isProblem(503, "unavailable");
        // A packaged service takes no injected time, so the outage must really outlast the clock.
        Processes.pause(Duration.ofSeconds(8));
        Files.delete(filler);
        stack.awaitReady();

        match.play("e3").has("/status", "playing");
        server.ratedGame().play("e2");
        assertThat(stack.output()).doesNotContain("service ended");
      } finally {
        stack.stop();
        Processes.run(List.of("umount", "--lazy", disk), Map.of());
      }
    }
  }
}
