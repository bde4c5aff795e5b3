package org.quoridor.system.browser;

/** The little that {@link OtherBrowsersIT} needs of a browser. */
interface Tab extends AutoCloseable {
  void open(String url);

  /** The value of a JavaScript expression, as text. */
  String evaluate(String expression);

  /** Moves the real mouse there. */
  void hover(int x, int y);

  /** Moves the real mouse there, and clicks. */
  void click(int x, int y);

  @Override
  void close();
}
