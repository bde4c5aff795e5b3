package org.quoridor.matchmaking;

import org.quoridor.testing.ServiceBoundaries;

class BoundariesTest extends ServiceBoundaries {
  BoundariesTest() {
    super(new MatchmakingApi());
  }
}
