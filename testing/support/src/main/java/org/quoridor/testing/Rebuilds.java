package org.quoridor.testing;

import static org.quoridor.testing.Waiting.eventually;

/** Rebuilds the ratings as an admin does. */
public final class Rebuilds {
  private static final String PATH = "/admin/players/ratings/rebuilds";

  private Rebuilds() {}

  /** Starts a rebuild, and returns its path. */
  public static String start(Http admin, boolean apply) {
    return PATH + "/" + admin.post(PATH, "{'apply': " + apply + "}").is(202).text("/id");
  }

  /** Waits for a rebuild that changes nothing, and returns it. */
  public static Answer preview(Http admin) {
    String path = start(admin, false);
    return eventually().until(() -> admin.get(path), job -> !job.text("/status").equals("running"));
  }
}
