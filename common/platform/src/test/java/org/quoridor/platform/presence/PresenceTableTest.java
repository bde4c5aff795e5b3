package org.quoridor.platform.presence;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class PresenceTableTest {
  private static final Instant NOW = Instant.parse("2027-01-01T00:00:00Z");
  private static final UUID HERE = new UUID(1, 1);
  private static final UUID THERE = new UUID(1, 2);
  private static final Visit VISIT = new Visit(new UUID(2, 1), new UUID(3, 1));

  private final PresenceTable table = new PresenceTable();

  @Test
  void aPlayerLeavesWithTheirLastReplica() {
    assertThat(table.arrive(HERE, VISIT)).isTrue();
    assertThat(table.arrive(THERE, VISIT)).isFalse();
    assertThat(table.arrive(THERE, VISIT)).isFalse();

    table.recordDeparture(VISIT, NOW.plusSeconds(1));
    assertThat(table.release(HERE, VISIT)).isFalse();
    assertThat(table.leftAt(VISIT)).isEmpty();
    assertThat(table.release(THERE, VISIT)).isTrue();
    assertThat(table.leftAt(VISIT)).contains(NOW.plusSeconds(1));
    assertThat(table.of(VISIT.player()).connected()).isFalse();
  }

  @Test
  void lateNewsNeverMakesAnAbsenceLonger() {
    table.recordDeparture(VISIT, NOW);
    table.see(VISIT.player(), NOW);

    assertThat(table.recordDeparture(VISIT, NOW.minusSeconds(9))).isFalse();
    table.see(VISIT.player(), NOW.minusSeconds(9));

    assertThat(table.leftAt(VISIT)).contains(NOW);
    assertThat(table.of(VISIT.player())).isEqualTo(new Whereabouts(false, NOW, NOW));
  }

  @Test
  void aPlaceIsForgottenAfterAnHourAndAPlayerAfterADayUnlessConnected() {
    Visit stays = new Visit(Visit.OWN_STREAM, new UUID(3, 2));
    table.arrive(HERE, stays);
    table.recordDeparture(VISIT, NOW);

    table.removeOld(NOW.plus(Duration.ofMinutes(61)));
    assertThat(table.leftAt(VISIT)).isEmpty();
    assertThat(table.of(VISIT.player()).closedAt()).isEqualTo(NOW);

    table.removeOld(NOW.plus(Duration.ofHours(26)));
    assertThat(table.of(VISIT.player())).isEqualTo(Whereabouts.UNKNOWN);
    assertThat(table.visits(any -> true)).containsExactly(stays);
  }
}
