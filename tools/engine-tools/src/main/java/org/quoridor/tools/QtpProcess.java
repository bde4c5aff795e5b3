package org.quoridor.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.ProcessBuilder.Redirect;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.quoridor.cli.OperatorError;

/** An outside program that is asked QTP commands, one at a time. */
final class QtpProcess implements AutoCloseable {
  /** One word of a command line. Double quotes let it contain spaces. */
  private static final Pattern WORD = Pattern.compile("\"[^\"]*\"|\\S+");

  private static final Duration TIME_TO_QUIT = Duration.ofSeconds(1);

  private final String command;
  private final Supplier<Duration> timeout;
  private final Process process;
  private final PrintWriter questions;
  private final BufferedReader answers;

  // A pipe cannot be read with a time limit, so another thread does the waiting.
  private final ExecutorService reader = Executors.newSingleThreadExecutor();

  QtpProcess(String command, Duration timeout) {
    this(command, () -> timeout);
  }

  /** The supplier says how long the next answer may take. */
  QtpProcess(String command, Supplier<Duration> timeout) {
    this.command = command;
    this.timeout = timeout;
    List<String> words =
        WORD.matcher(command).results().map(word -> word.group().replace("\"", "")).toList();
    ProcessBuilder program = new ProcessBuilder(words).redirectError(Redirect.INHERIT);
    SecretVariables.removeFrom(program.environment());
    try {
      process = program.start();
    } catch (IOException e) {
      throw fault("did not start: " + e.getMessage());
    }
    questions = new PrintWriter(process.outputWriter(UTF_8), true);
    answers = process.inputReader(UTF_8);
  }

  /** Sends a command, and returns the first line of the response without its {@code =}. */
  String ask(String question) {
    String answer = exchange(question);
    if (answer.startsWith("?")) {
      throw fault("refused \"" + question + "\": " + answer.substring(1).strip());
    }
    return answer.substring(1).strip();
  }

  boolean knows(String verb) {
    return exchange("known_command " + verb).matches("=\\s*true\\s*");
  }

  private String exchange(String question) {
    questions.println(question);
    Duration allowed = timeout.get();
    try {
      return reader.submit(this::nextAnswer).get(allowed.toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      throw fault(
          "did not answer \"%s\" in %s s"
              .formatted(
                  question,
                  BigDecimal.valueOf(allowed.toMillis() / 100, 1)
                      .stripTrailingZeros()
                      .toPlainString()));
    } catch (ExecutionException e) {
      throw fault("ended without answering \"" + question + "\"");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw fault("was interrupted");
    }
  }

  /** The engine broke the protocol or the rules. */
  OperatorError fault(String what) {
    return new OperatorError("\"" + command + "\" " + what);
  }

  private String nextAnswer() throws IOException {
    for (String line = answers.readLine(); line != null; line = answers.readLine()) {
      if (line.startsWith("=") || line.startsWith("?")) {
        return line;
      }
    }
    throw new IOException("The engine closed its output");
  }

  @Override
  public void close() {
    questions.println("quit");
    questions.close();
    try {
      process.waitFor(TIME_TO_QUIT.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    kill();
  }

  /** Ends it without waiting for it to quit. */
  void kill() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly();
    reader.shutdownNow();
  }
}
