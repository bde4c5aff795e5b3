package org.quoridor.testing;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noMethods;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.properties.CanBeAnnotated;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import jakarta.persistence.Entity;
import jakarta.ws.rs.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The rules of structure that every service keeps. Each service has a subclass. */
public abstract class ServiceBoundaries {
  private final String root;
  private final List<String> allowed;
  private final JavaClasses classes;

  /** Takes the service's package, and those of ours that it may use beside {@code common}. */
  protected ServiceBoundaries(String root, String... mayUse) {
    this.root = root;
    allowed =
        Stream.concat(Stream.of(root, "org.quoridor.common"), Stream.of(mayUse))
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
    slices().matching(root + ".(*)..").should().beFreeOfCycles().check(classes);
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
}
