package org.quoridor.testing;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noMethods;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.properties.CanBeAnnotated;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import jakarta.persistence.Entity;
import jakarta.ws.rs.Path;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.quoridor.platform.api.ServiceApi;

/** The architecture rules that every service must follow. Each service has a subclass. */
public abstract class ServiceBoundaries {
  private final String root;
  private final List<String> allowed;
  private final ServiceApi api;
  protected final JavaClasses classes;

  /** Takes the service's API, and the packages of ours that it may use beside the common ones. */
  protected ServiceBoundaries(ServiceApi api, String... mayUse) {
    this.api = api;
    root = api.getClass().getPackageName();
    allowed =
        Stream.concat(
                Stream.of(root, "org.quoridor.platform", "org.quoridor.contracts"),
                Stream.of(mayUse))
            .map(name -> name + "..")
            .toList();
    classes =
        new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages(root);
  }

  @Test
  void itUsesNoOtherService() {
    classes()
        .should()
        .onlyDependOnClassesThat(
            JavaClass.Predicates.resideOutsideOfPackage("org.quoridor..")
                .or(JavaClass.Predicates.resideInAnyPackage(allowed.toArray(String[]::new))))
        .check(classes);
  }

  @Test
  void itsFeaturesFormNoCycle() {
    slices().matching(root + ".(**)").should().beFreeOfCycles().check(classes);
  }

  @Test
  void sqlIsOnlyInRepositories() {
    SqlRules.ONLY_IN_REPOSITORIES.check(classes);
    SqlRules.ONLY_IN_REPOSITORIES.check(
        new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.quoridor.platform"));
  }

  @Test
  void itTakesTheTimeOnlyFromAnInjectedClock() {
    noClasses()
        .should()
        .callMethod(Instant.class, "now")
        .orShould()
        .callMethod(System.class, "currentTimeMillis")
        .check(classes);
  }

  @Test
  void noRouteReturnsAnEntity() {
    noMethods()
        .that()
        .arePublic()
        .and()
        .areDeclaredInClassesThat()
        .areAnnotatedWith(Path.class)
        .should()
        .haveRawReturnType(CanBeAnnotated.Predicates.annotatedWith(Entity.class))
        .check(classes);
  }

  @Test
  void everyErrorCodeIsDocumentedAndTranslated() throws IOException {
    assertThat(read("docs/clients.md"))
        .contains(
            api.errors().stream()
                .map(code -> "| " + code.status() + " | `" + code.code() + "` |")
                .toList());
    for (String language : List.of("en", "ru", "fa")) {
      assertThat(read("web/src/main/resources/web/js/i18n/languages/" + language + ".js"))
          .contains(api.errors().stream().map(code -> "'error." + code.code() + "'").toList());
    }
  }

  @Test
  void everyLimitIsDocumented() throws IOException {
    assertThat(read("docs/operations.md"))
        .contains(
            api.limits().stream()
                .map(
                    limit ->
                        String.format(
                            Locale.ROOT,
                            "| `%s` | %,d | %d |",
                            limit.name().toLowerCase(Locale.ROOT),
                            limit.rate().count(),
                            limit.rate().period().toMinutes()))
                .toList());
  }

  private static String read(String file) throws IOException {
    return Files.readString(Paths.get("..", file));
  }
}
