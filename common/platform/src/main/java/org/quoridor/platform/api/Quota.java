package org.quoridor.platform.api;

import java.util.Collection;
import java.util.Collections;
import java.util.Optional;

/**
 * How many of something may be in progress: in all, from one address, and from one user of an
 * address.
 */
public record Quota(int total, int perAddress, int perUser) {
  /**
   * Why a client may not have another; empty if it may.
   *
   * @param holders the client of each one that is in progress
   * @param what a plural, such as "exports"
   */
  public Optional<String> refusal(Collection<Client> holders, Client client, String what) {
    if (Collections.frequency(holders, client) >= perUser) {
      return Optional.of(
          "You have %d %s in progress: wait for one to finish.".formatted(perUser, what));
    }
    if (holders.stream().filter(it -> it.address().equals(client.address())).count()
        >= perAddress) {
      return Optional.of(
          "This address has %d %s in progress: wait for one to finish."
              .formatted(perAddress, what));
    }
    return holders.size() >= total
        ? Optional.of("The server has too many %s in progress.".formatted(what))
        : Optional.empty();
  }
}
