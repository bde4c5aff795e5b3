package org.quoridor.rating.notification.inbox;

import org.quoridor.platform.api.WireFormat;

/** The languages in which notifications are worded. */
public enum Language {
  EN,
  RU,
  FA;

  /** Reads a tag such as {@code ru} or {@code fa-IR}, or throws a 400 that lists the choices. */
  public static Language parse(String name, String tag) {
    return WireFormat.parse(Language.class, name, tag.replaceFirst("[-_]\\w+\\s*$", ""));
  }
}
