package org.quoridor.rating.site;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.quoridor.platform.db.Repository;
import org.quoridor.rating.notification.inbox.Language;

/** Stores the logo and the pages. */
@Singleton
class SiteContentRepository extends Repository {
  record Text(Language language, String markdown) {}

  void replaceLogo(Map<Integer, byte[]> pictures) {
    sql.statement("delete from site_logo").run();
    pictures.forEach(
        (size, png) ->
            sql.statement("insert into site_logo values (:size, :png)")
                .bind("size", size)
                .bind("png", png)
                .run());
  }

  Optional<byte[]> logo(int size) {
    return sql.statement("select png from site_logo where size = :size")
        .bind("size", size)
        .first(byte[].class);
  }

  /** An empty text removes the page in that language. */
  void putPage(SitePage.Name name, Language language, String markdown) {
    sql.statement(
            """
            delete from site_pages where name = :name and language = :language;
            insert into site_pages select :name, :language, :markdown where :markdown <> ''
            """)
        .bindAll(Map.of("name", name, "language", language, "markdown", markdown))
        .run();
  }

  List<SitePage.Name> writtenPages() {
    return sql.statement("select distinct name from site_pages").list(String.class).stream()
        .map(SitePage.Name::valueOf)
        .toList();
  }

  /** In the wanted language, or else in the site's, or else in any. */
  Optional<Text> page(SitePage.Name name, Language wanted, Language ofTheSite) {
    return sql.statement(
            "select language, markdown from site_pages where name = :name order by language ="
                + " :wanted desc, language = :site desc, language limit 1")
        .bindAll(Map.of("name", name, "wanted", wanted, "site", ofTheSite))
        .first(Text.class);
  }
}
