package org.quoridor.testing;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.lang.ArchRule;
import java.util.Set;

/** Where queries may be. */
final class SqlRules {
  private static final Set<String> PANACHE_QUERIES =
      Set.of("find", "list", "stream", "count", "update", "delete");

  /** Only repositories, and the package that runs statements, hold SQL or Panache queries. */
  static final ArchRule ONLY_IN_REPOSITORIES =
      noClasses()
          .that()
          .haveNameNotMatching(".*Repository(\\$.*)?")
          .and()
          .resideOutsideOfPackage("..platform.db")
          .should()
          .callMethodWhere(DescribedPredicate.describe("runs a query", SqlRules::runsAQuery));

  private SqlRules() {}

  private static boolean runsAQuery(JavaMethodCall call) {
    String owner = call.getTargetOwner().getName();
    boolean takesText =
        call.getTarget().getRawParameterTypes().stream()
            .limit(1)
            .anyMatch(type -> type.isEquivalentTo(String.class));
    return owner.matches(
            "(java\\.sql\\.(Connection|\\w*Statement)|javax\\.sql|org\\.jdbi|jakarta\\.persistence\\.EntityManager).*")
        || (owner.startsWith("org.quoridor.platform.db") && call.getName().equals("statement"))
        || call.getName().equals("getEntityManager")
        || (takesText
            && PANACHE_QUERIES.contains(call.getName())
            && call.getTargetOwner().getAllRawInterfaces().stream()
                .anyMatch(type -> type.getName().contains("Panache")));
  }
}
