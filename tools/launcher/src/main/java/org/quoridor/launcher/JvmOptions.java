package org.quoridor.launcher;

import java.util.ArrayList;
import java.util.List;
import org.quoridor.gateway.Service;

/** The JVM options that suit each service on a small machine. */
final class JvmOptions {

  /**
   * Code that is hot only while a service starts: loading classes, and reading its descriptions.
   */
  private static final List<String> START_ONLY =
      List.of(
          "java/lang/ClassLoader",
          "java/net/URLClassLoader*",
          "java/util/jar/*",
          "java/util/zip/ZipFile*",
          "jdk/internal/classfile/*",
          "jdk/internal/loader/*",
          "jdk/internal/org/objectweb/asm/*",
          "jdk/internal/util/jar/*",
          "sun/reflect/generics/*",
          "io/quarkus/runtime/configuration/*",
          "io/smallrye/config/*",
          "io/smallrye/openapi/*",
          "org/antlr/*",
          "org/flywaydb/*",
          "org/hibernate/validator/internal/metadata/*",
          "org/yaml/*");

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
                // A full collection holds up every move for a while. Free room makes it rare.
                game ? "-XX:MinHeapFreeRatio=60" : "-XX:MinHeapFreeRatio=25",
                // Less inlining of the frameworks' deep call chains shortens warm-up, at no cost in
                // peak speed.
                "-XX:MaxInlineLevel=5",
                "-XX:InlineSmallCode=1000",
                "-XX:FreqInlineSize=150",
                "-XX:+ExitOnOutOfMemoryError",
                "-Dfile.encoding=UTF-8"));
    // C2 would spend a tenth of a start on this code. With no room for nodes it gives up at once,
    // and leaves the code to C1.
    options.add("-XX:CompileCommand=quiet");
    START_ONLY.forEach(
        classes -> options.add("-XX:CompileCommand=MaxNodeLimit," + classes + ".*,1"));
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
