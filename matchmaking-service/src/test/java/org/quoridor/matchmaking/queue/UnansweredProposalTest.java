package org.quoridor.matchmaking.queue;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Event.GameProposed;
import org.quoridor.matchmaking.match.ProposalReconciler;
import org.quoridor.testing.User;

/** A proposal whose event, or whose answer, is parked or lost. */
@QuarkusTest
class UnansweredProposalTest extends QueueServiceTest {
  @Inject ProposalReconciler reconciler;

  private void waitAndHear(GameProposed proposal, String outcome) {
    otherServices.answer(
        "/internal/v1/proposals/" + proposal.gameId(), "{\"outcome\": \"" + outcome + "\"}");
    reconciler.round();
    clock.advance(Duration.ofSeconds(12));
    reconciler.round();
  }

  @Test
  void onceItHasLapsedACancelTakesEffectAndTheOtherTicketSearchesAndExpires() {
    User ada = otherServices.player();
    User bob = otherServices.player();
    String leaving = ticket(ada);
    String staying = ticket(bob);
    GameProposed proposal = lastProposal();
    ada.http().delete(leaving).isProblem(409, "already_matched");

    waitAndHear(proposal, "OPEN");
    ada.http().get(leaving).has("/status", "searching");
    waitAndHear(proposal, "LAPSED");

    ada.http().get(leaving).has("/status", "cancelled");
    bob.http().get(staying).has("/status", "searching");
    clock.advance(Duration.ofSeconds(61));
    bob.http().get(staying).has("/status", "expired");
    join(ada).is(201);
  }

  @Test
  void pairingWaitsWhileTwoHundredProposalsAreUnanswered() {
    ticket(otherServices.player());
    ticket(otherServices.player());
    GameProposed first = lastProposal();
    sql.run(
        """
        insert into tickets overriding user value
        select copy.* from tickets, generate_series(1, 199) as n, jsonb_populate_record(tickets, jsonb_build_object(
          'id', md5(id::text || n), 'player_id', md5(player_id::text || n), 'game_id', md5(n::text))) as copy
        """);
    ticket(otherServices.player());
    ticket(otherServices.player());
    assertThat(proposals()).hasSize(1);

    events.deliver(Event.GameStarted.ofProposal(first.gameId()));

    assertThat(proposals()).hasSize(2);
  }

  @Test
  void ifItsGameExistsItsTicketsAreMatched() {
    User ada = otherServices.player();
    String ticket = ticket(ada);
    ticket(otherServices.player());
    GameProposed proposal = lastProposal();

    waitAndHear(proposal, "STARTED");

    ada.http().get(ticket).has("/status", "matched").has("/gameId", proposal.gameId());
  }
}
