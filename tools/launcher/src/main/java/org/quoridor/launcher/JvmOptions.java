package org.quoridor.launcher;

import java.util.ArrayList;
import java.util.List;
import org.quoridor.gateway.Service;

/** The JVM options that suit each service on a small machine. */
final class JvmOptions {
  private JvmOptions() {}

  static List<String> of(Service service) {
    boolean game = service == Service.GAME;
    List<String> options =
        new ArrayList<>(
            List.of(
                // The serial collector is fastest on heaps this small, and keeps them small.
                "-XX:+UseSerialGC",
                "-Xms64m",
                game ? "-Xmx768m" : "-Xmx384m",
                game ? "-Xmn32m" : "-Xmn16m",
                "-XX:MinHeapFreeRatio=25",
                // Less inlining of the frameworks' deep call chains shortens warm-up, at no cost in
                // peak speed.
                "-XX:MaxInlineLevel=5",
                "-XX:InlineSmallCode=1000",
                "-XX:FreqInlineSize=150",
                // Otherwise an idle JVM wakes twenty times a second.
                "-XX:PerfDataSamplingInterval=1000",
                "-XX:+ExitOnOutOfMemoryError",
                "-Dfile.encoding=UTF-8"));
    if (Runtime.getRuntime().availableProcessors() <= 2) {
      // Here the C2 compiler takes its time from requests, so it gets only the hottest code.
      // Matchmaking has none.
      options.addAll(
          switch (service) {
            case GAME -> c2Thresholds(3);
            case RATING -> c2Thresholds(20);
            case MATCHMAKING -> List.of("-XX:TieredStopAtLevel=1");
          });
    }
    return options;
  }

  private static List<String> c2Thresholds(int timesTheDefault) {
    return List.of(
        "-XX:Tier4InvocationThreshold=" + 5000 * timesTheDefault,
        "-XX:Tier4MinInvocationThreshold=" + 600 * timesTheDefault,
        "-XX:Tier4CompileThreshold=" + 15_000 * timesTheDefault,
        "-XX:Tier4BackEdgeThreshold=" + 40_000 * timesTheDefault);
  }
}
