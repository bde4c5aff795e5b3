package org.quoridor.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.ProcessBuilder.Redirect;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;

/** An outside program that is asked QTP commands, one at a time. */
final class QtpProcess implements AutoCloseable {
  /** A word of a command, which double quotation marks let hold spaces. */
  private static final Pattern WORD = Pattern.compile("\"[^\"]*\"|\\S+");

  private static final Duration TIME_TO_QUIT = Duration.ofSeconds(1);

  private final String command;
  private final Duration patience;
  private final Process process;
  private final PrintWriter questions;
  private final BufferedReader answers;

  // A pipe cannot be read with a time limit, so another thread does the waiting.
  private final ExecutorService reader = Executors.newSingleThreadExecutor();

  QtpProcess(String command, Duration patience) {
    this.command = command;
    this.patience = patience;
    List<String> words =
        WORD.matcher(command).results().map(word -> word.group().replace("\"", "")).toList();
    try {
      process = new ProcessBuilder(words).redirectError(Redirect.INHERIT).start();
    } catch (IOException e) {
      throw Failure.ofEngine(command, "did not start: " + e.getMessage());
    }
    questions = new PrintWriter(process.outputWriter(UTF_8), true);
    answers = process.inputReader(UTF_8);
  }

  /** The first line of a successful answer, without its mark. */
  String ask(String question) {
    questions.println(question);
    String answer;
    try {
      answer = reader.submit(this::nextAnswer).get(patience.toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      throw fault("did not answer \"%s\" in %d s".formatted(question, patience.toSeconds()));
    } catch (ExecutionException e) {
      throw fault("ended without answering \"" + question + "\"");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw fault("was interrupted");
    }
    if (answer.startsWith("?")) {
      throw fault("refused \"" + question + "\": " + answer.substring(1).strip());
    }
    return answer.substring(1).strip();
  }

  Failure fault(String what) {
    return Failure.ofEngine(command, what);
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
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly();
    reader.shutdownNow();
  }
}
