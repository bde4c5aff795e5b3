package org.quoridor.rating.site;

import io.quarkus.runtime.util.HashUtil;
import io.vertx.core.json.JsonObject;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.Map;
import java.util.Objects;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.SiteSettings;
import org.quoridor.platform.admin.AuditRepository;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.db.AdvisoryLocks;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.events.Outbox;
import org.quoridor.platform.site.SiteRepository;
import org.quoridor.rating.notification.inbox.Language;

/** Changes the site, tells every service, and writes the audit log. */
@Singleton
@Transactional
class SiteService {
  private final SiteRepository site;
  private final SiteContentRepository content;
  private final AuditRepository audit;
  private final Outbox outbox;
  private final jakarta.enterprise.event.Event<Event.SiteChanged> here;
  private final AdvisoryLocks locks;
  private final ServerClock clock;

  SiteService(
      SiteRepository site,
      SiteContentRepository content,
      AuditRepository audit,
      Outbox outbox,
      jakarta.enterprise.event.Event<Event.SiteChanged> here,
      AdvisoryLocks locks,
      ServerClock clock) {
    this.site = site;
    this.content = content;
    this.audit = audit;
    this.outbox = outbox;
    this.here = here;
    this.locks = locks;
    this.clock = clock;
  }

  SiteSettings change(SiteRequest request) {
    SiteSettings old = locked();
    SiteSettings fresh = SiteRules.apply(request, old, clock.now());
    JsonObject before = JsonObject.mapFrom(old);
    JsonObject changes = JsonObject.mapFrom(fresh);
    changes
        .getMap()
        .entrySet()
        .removeIf(
            field ->
                field.getKey().equals("revision")
                    || Objects.equals(field.getValue(), before.getMap().get(field.getKey())));
    return changes.isEmpty() ? old : publish(fresh, "change_site", changes.encode());
  }

  /** Takes a PNG for each size, or none to go back to the built-in logo. */
  SiteSettings setLogo(Map<Integer, byte[]> pictures) {
    SiteSettings old = locked();
    content.replaceLogo(pictures);
    String digest =
        pictures.isEmpty() ? null : HashUtil.sha1(pictures.get(Logo.LARGE)).substring(0, 12);
    return publish(
        old.withUploads(digest, old.pages()), digest == null ? "remove_logo" : "set_logo", "");
  }

  SiteSettings setPage(SitePage.Name name, Language language, String markdown) {
    SiteSettings old = locked();
    content.putPage(name, language, markdown);
    return publish(
        old.withUploads(
            old.logo(), content.writtenPages().stream().sorted().map(WireFormat::of).toList()),
        markdown.isEmpty() ? "remove_page" : "set_page",
        WireFormat.of(name) + ", " + WireFormat.of(language));
  }

  private SiteSettings locked() {
    locks.lock("site");
    return site.stored();
  }

  private SiteSettings publish(SiteSettings fresh, String action, String detail) {
    Event.SiteChanged event = new Event.SiteChanged(fresh);
    outbox.publish(event);
    here.fire(event);
    audit.record(action, "site", detail);
    return fresh;
  }
}
