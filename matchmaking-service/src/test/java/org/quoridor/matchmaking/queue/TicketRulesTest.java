package org.quoridor.matchmaking.queue;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quoridor.contracts.ClockSpec;
import org.quoridor.contracts.SetupKey;

class TicketRulesTest {
  private static final Instant NOW = Instant.parse("2027-01-01T00:00:00Z");

  private static TicketState ticket(int rating) {
    return TicketState.issue(
        new UUID(0, 1),
        new Search(new Pool(SetupKey.STANDARD, true, ClockSpec.DEFAULT), null, true, null),
        rating,
        NOW);
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "1, 0", "2, 1", "3, 5", "4, 15", "5, 30", "6, 60", "20, 60"})
  void theCooldownGrowsWithEachDesertionUpToAnHour(int desertions, int minutes) {
    assertThat(
            CooldownService.remaining(Collections.nCopies(desertions, NOW), NOW)
                .orElse(Duration.ZERO))
        .hasMinutes(minutes);
  }

  @ParameterizedTest
  @CsvSource({"1199, 1", "1200, 2", "1500, 3", "2100, 6"})
  void theBotOnOfferSuitsTheRating(int rating, int level) {
    assertThat(ticket(rating).botLevel).isEqualTo(level);
  }

  @ParameterizedTest
  @CsvSource({"-100, 59, SEARCHING", "-100, 60, EXPIRED", "59, 118, SEARCHING", "59, 119, EXPIRED"})
  void aTicketExpiresAMinuteAfterItWasMadeOrItsOwnerWasSeen(
      int seenAt, int now, TicketStatus status) {
    TicketState ticket = ticket(1500);

    ticket.expireIfDue(NOW.plusSeconds(seenAt), NOW.plusSeconds(now));

    assertThat(ticket.status).isEqualTo(status);
  }

  @Test
  void aProposedTicketNeitherExpiresNorIsCancelledAndAnUnratedMatchShows() {
    TicketState ticket = ticket(1500);
    ticket.propose(new UUID(1, 0), false);

    ticket.expireIfDue(NOW, NOW.plusSeconds(600));
    ticket.cancel(NOW.plusSeconds(600));
    assertThat(ticket.status).isEqualTo(TicketStatus.PROPOSED);
    ticket.match(NOW.plusSeconds(601));

    assertThat(ticket.view(NOW.plusSeconds(601)).rated()).isFalse();
  }
}
