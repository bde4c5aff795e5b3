package org.quoridor.system.browser;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;

/** The machine's own Firefox, which Playwright drives over WebDriver BiDi. */
final class FirefoxTab implements Tab {
  private final Browser browser = Browsers.firefox();
  private final Page page = browser.newPage();

  @Override
  public void open(String url) {
    page.navigate(url);
  }

  @Override
  public String evaluate(String expression) {
    return String.valueOf(page.evaluate(expression));
  }

  @Override
  public void hover(int x, int y) {
    page.mouse().move(x, y);
  }

  @Override
  public void click(int x, int y) {
    page.mouse().click(x, y);
  }

  @Override
  public void close() {
    browser.close();
  }
}
