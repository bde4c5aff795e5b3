package org.quoridor.platform.site;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.config.ConfigProvider;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.SiteSettings;

/** What anyone may know of the site. */
@Schema(name = "Site")
public record SiteView(
    @Schema(examples = "Quoridor") String name,
    @Schema(description = "It may be empty.") String tagline,
    @Schema(
            enumeration = {"en", "ru", "fa"},
            description = "That of link previews and public announcements.")
        String language,
    @Schema(nullable = true, description = "The path of the logo. Null for the built-in one.")
        @Nullable String logo,
    @Schema(nullable = true, description = "A link at which the admins are reached.")
        @Nullable String contact,
    List<SiteSettings.SiteLink> links,
    @Schema(
            enumeration = {"about", "terms", "privacy"},
            description = "Those that have been written.")
        List<String> pages,
    @Schema(nullable = true, description = "Null once it has ended.")
        SiteSettings.@Nullable Announcement announcement,
    @Schema(enumeration = {"open", "invitation"}) String signUp,
    boolean guests,
    @Schema(description = "Nearly every route needs an account's token.") boolean membersOnly,
    @Schema(description = "The server's release.", examples = "1.1.0") String version) {

  public static SiteView of(SiteSettings site, Instant now) {
    SiteSettings.Access access = site.access();
    return new SiteView(
        site.name(),
        site.tagline(),
        site.language(),
        site.logoPath(192).orElse(null),
        site.contact(),
        site.links(),
        site.pages(),
        Optional.ofNullable(site.announcement())
            .filter(it -> it.endsAt().isAfter(now))
            .orElse(null),
        access.needsInvitation() ? "invitation" : "open",
        access.admitsGuests(),
        access.membersOnly(),
        ConfigProvider.getConfig().getValue("quarkus.application.version", String.class));
  }
}
