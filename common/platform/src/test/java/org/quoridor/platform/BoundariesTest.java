package org.quoridor.platform;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class BoundariesTest {
  private final JavaClasses classes =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("org.quoridor.platform", "org.quoridor.contracts");

  @Test
  void contractsArePlainJava() {
    classes()
        .that()
        .resideInAPackage("org.quoridor.contracts")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("java..", "javax.imageio..", "org.jspecify..", "org.quoridor.contracts")
        .check(classes);
  }

  @Test
  void thePlatformKnowsAccountsAndEventsButNoGames() {
    noClasses()
        .that()
        .resideInAPackage("org.quoridor.platform..")
        .should()
        .dependOnClassesThat()
        .haveNameMatching("org\\.quoridor\\..*(Game|Match|Setup|Rating(?!ServiceClient)|Ticket).*")
        .check(classes);
  }
}
