package org.quoridor.matchmaking.queue;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.Event.MatchProposed;
import org.quoridor.matchmaking.match.ProposalReconciler;
import org.quoridor.testing.User;

/** A proposal whose event, or whose answer, is parked or lost. */
@QuarkusTest
class UnansweredProposalTest extends QueueServiceTest {
  @Inject ProposalReconciler reconciler;

  private void waitAndHear(MatchProposed proposal, String fate) {
    otherServices.answer(
        "/internal/v1/proposals/" + proposal.gameId(), "{\"fate\": \"" + fate + "\"}");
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
    MatchProposed proposal = lastProposal();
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
  void ifItsGameExistsItsTicketsAreMatched() {
    User ada = otherServices.player();
    String ticket = ticket(ada);
    ticket(otherServices.player());
    MatchProposed proposal = lastProposal();

    waitAndHear(proposal, "STARTED");

    ada.http().get(ticket).has("/status", "matched").has("/gameId", proposal.gameId());
  }
}
