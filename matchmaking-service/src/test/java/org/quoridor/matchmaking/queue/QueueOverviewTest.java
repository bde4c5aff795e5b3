package org.quoridor.matchmaking.queue;

import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;
import org.quoridor.testing.Http;
import org.quoridor.testing.User;

@QuarkusTest
class QueueOverviewTest extends QueueServiceTest {
  @Test
  void playersAreToldWhyTheQueueIsPaused() {
    Http admin = otherServices.admin().http();
    admin.post("/admin/queue/pause", "{'reason': 'Back at six'}").is(200);
    try {
      join(otherServices.player())
          .isProblem(503, "queue_paused", "Back at six")
          .has("/reason", "Back at six");
      Http.anonymous().get("/queue").has("/items/0/pauseReason", "Back at six");
    } finally {
      admin
          .post("/admin/queue/resume", "{'reason': 'Private'}")
          .has("/pools/0/pauseReason", "null");
    }
  }

  @Test
  void searchesWithoutAGameAreCountedAlsoAfterTheirTicketsAreDeleted() {
    sql.run("delete from search_counts");
    User impatient = otherServices.player();
    impatient.http().delete(ticket(impatient)).is(204);
    ticket(otherServices.player());
    ticket(otherServices.player());
    events.deliver(starts.of(lastProposal().gameId()));

    Http admin = otherServices.admin().http();
    admin.get("/admin/queue/overview").has("/weeks/0/searches", 3).has("/weeks/0/withoutGame", 1);
    sql.run("delete from tickets");
    admin.get("/admin/queue/overview").has("/weeks/0/searches", 3).has("/weeks/0/withoutGame", 1);
  }
}
