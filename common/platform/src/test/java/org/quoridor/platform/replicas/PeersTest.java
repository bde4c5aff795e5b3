package org.quoridor.platform.replicas;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PeersTest {
  private static final long SECOND = Duration.ofSeconds(1).toNanos();
  private static final UUID PEER = new UUID(0, 1);

  private final Peers peers = new Peers(0);

  private void hearSelf(int fromSecond, int toSecond) {
    IntStream.rangeClosed(fromSecond, toSecond).forEach(second -> peers.heardSelf(second * SECOND));
  }

  @Test
  void aFirstMessageAndASkippedNumberAreGaps() {
    assertThat(Stream.of(7, 8, 10, 11).map(number -> peers.heard(PEER, number, 0)))
        .containsExactly(false, true, false, true);
  }

  @Test
  void aPeerIsSilentAfterASecondAndLostAfterFive() {
    peers.heard(PEER, 1, 0);
    assertThat(peers.anySilent(SECOND)).isFalse();
    assertThat(peers.anySilent(SECOND + 1)).isTrue();

    hearSelf(1, 5);
    assertThat(peers.removeLost()).isEmpty();
    hearSelf(6, 6);
    assertThat(peers.removeLost()).containsExactly(PEER);
    assertThat(peers.isEmpty()).isTrue();
  }

  @Test
  void timeInWhichThisReplicaHeardNothingDoesNotCount() {
    peers.heard(PEER, 1, 0);
    assertThat(peers.removeLost()).isEmpty();

    hearSelf(60, 65);
    assertThat(peers.removeLost()).isEmpty();
    hearSelf(66, 66);
    assertThat(peers.removeLost()).containsExactly(PEER);
  }
}
