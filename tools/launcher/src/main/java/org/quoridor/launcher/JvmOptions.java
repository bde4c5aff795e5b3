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
                game ? "-Xmn24m" : "-Xmn16m",
                "-XX:MinHeapFreeRatio=25",
                // Less inlining of the frameworks' deep call chains shortens warm-up, at no cost in
                // peak speed.
                "-XX:MaxInlineLevel=5",
                "-XX:InlineSmallCode=1000",
                "-XX:FreqInlineSize=150",
                "-XX:+ExitOnOutOfMemoryError",
                "-Dfile.encoding=UTF-8"));
    if (Runtime.version().feature() < 25) {
      // Otherwise these JVMs wake twenty times a second while idle.
      options.add("-XX:PerfDataSamplingInterval=1000");
    }
    if (trimsNativeHeap(Runtime.version())) {
      // Returns to the system what the JIT compilers have freed.
      options.add("-XX:TrimNativeHeapInterval=5000");
    }
    // On two cores the C2 compiler takes its time from requests, and matchmaking has no hot loop
    // for it.
    if (Runtime.getRuntime().availableProcessors() <= 2 && service == Service.MATCHMAKING) {
      options.add("-XX:TieredStopAtLevel=1");
    }
    return options;
  }

  private static boolean trimsNativeHeap(Runtime.Version java) {
    return switch (java.feature()) {
      case 17 -> java.update() >= 12;
      case 21 -> java.update() >= 4;
      default -> java.feature() >= 23;
    };
  }
}
