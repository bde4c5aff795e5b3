package org.quoridor.contracts;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the owner has chosen for the site.
 *
 * @param revision rises with every change; of two copies, the higher is the newer
 * @param language of link previews and public announcements
 * @param contact a link at which the admins are reached
 * @param logo a digest of the uploaded logo; null for the built-in one
 * @param pages the names of the pages that have been written
 */
public record SiteSettings(
    int revision,
    String name,
    String tagline,
    String language,
    @Nullable String contact,
    List<SiteLink> links,
    @Nullable Announcement announcement,
    Access access,
    List<String> forbiddenWords,
    NativeApps apps,
    @Nullable String logo,
    List<String> pages) {
  public static final SiteSettings DEFAULT =
      new SiteSettings(
          0,
          "Quoridor",
          "",
          "en",
          null,
          List.of(),
          null,
          new Access(false, true, false, true),
          List.of(),
          new NativeApps(List.of(), List.of()),
          null,
          List.of());

  /** A link in the footer. */
  public record SiteLink(String title, String url) {}

  /** A line that every page shows until it ends. */
  public record Announcement(String text, Instant endsAt) {}

  /**
   * The switches as they were set. Members only overrides the first two while it is on.
   *
   * @param groupPosts announcements go to the Telegram group
   */
  public record Access(
      boolean invitationOnly, boolean guests, boolean membersOnly, boolean groupPosts) {
    public boolean needsInvitation() {
      return invitationOnly || membersOnly;
    }

    public boolean admitsGuests() {
      return guests && !membersOnly;
    }
  }

  /**
   * The native apps that may open the site's links. Apple's are named as {@code TEAMID.bundle.id}.
   */
  public record NativeApps(List<AndroidApp> android, List<String> apple) {}

  /** An Android app, and the SHA-256 fingerprints of the certificates that sign it. */
  public record AndroidApp(String packageName, List<String> fingerprints) {}

  /** The next revision, after an upload. */
  public SiteSettings withUploads(@Nullable String newLogo, List<String> newPages) {
    return new SiteSettings(
        revision + 1,
        name,
        tagline,
        language,
        contact,
        links,
        announcement,
        access,
        forbiddenWords,
        apps,
        newLogo,
        newPages);
  }

  /** The path of the uploaded logo, as a PNG that is 192 or 512 pixels wide. */
  public Optional<String> logoPath(int size) {
    return Optional.ofNullable(logo)
        .map(digest -> "/api/v1/site/logo?size=" + size + "&digest=" + digest);
  }
}
