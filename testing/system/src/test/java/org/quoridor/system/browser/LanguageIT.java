package org.quoridor.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.UUID;
import org.junit.jupiter.api.Test;

class LanguageIT extends InBrowser {
  @Test
  void persianRunsRightToLeftButTheBoardIsNotMirrored() {
    Visitor player =
        visitor(phone().setLocale("fa-IR")).open("/").sees("main h1", "کوریدور بازی کنید");
    assertThat(player.find("html")).hasAttribute("dir", "rtl");
    player
        .options("local")
        .choose("clock", "\u2066۱۰+۵\u2069")
        .begin()
        .awaitTurn()
        .sees(".near .clock", "۱۰:۰۰");
    assertThat(player.spotOf("a1").x()).isLessThan(player.spotOf("i1").x());
    player.tap("f1").seesPawn(0, "f1").sees(".status", "نوبت بازیکن ۲");
  }

  @Test
  void errorsAreTranslatedAndAChosenLanguageIsKept() {
    expectFailedRequests("/auth/login");
    Visitor visitor = visitor(desktop().setLocale("ru-RU")).open("/login");
    visitor
        .submit("nobody", UUID.randomUUID().toString())
        .sees(".problem", "Неверное имя или пароль.");
    visitor.find("header select").selectOption("fa");
    visitor.sees("main h1", "ورود").open("/rules").sees("main h1", "قوانین");
  }
}
