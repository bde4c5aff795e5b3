package org.quoridor.rating;

import org.quoridor.testing.ServiceBoundaries;

class BoundariesTest extends ServiceBoundaries {
  BoundariesTest() {
    super(new RatingApi());
  }
}
