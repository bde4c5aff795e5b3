package org.quoridor.engine;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class BoundariesTest {
  private static final JavaClasses ENGINE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("org.quoridor.engine");
  private static final String LOADERS = ".*\\.(TrainedWeights|ShippedPuzzles)";
  private static final DescribedPredicate<JavaClass> PURE =
      resideInAnyPackage(
          "org.quoridor.engine..",
          "java.lang..",
          "java.util..",
          "java.time",
          "java.text",
          "java.nio.charset",
          "org.jspecify..");

  @Test
  void theEngineUsesNoFrameworkAndDoesNoInputOrOutput() {
    classes()
        .that()
        .haveNameNotMatching(LOADERS)
        .should()
        .onlyDependOnClassesThat(PURE)
        .check(ENGINE);
  }

  @Test
  void theLoadersOfResourcesOnlyReadAStream() {
    classes()
        .that()
        .haveNameMatching(LOADERS)
        .should()
        .onlyDependOnClassesThat(
            PURE.or(
                belongToAnyOf(InputStream.class, IOException.class, UncheckedIOException.class)))
        .check(ENGINE);
  }

  @Test
  void theEngineReadsNoClock() {
    noClasses()
        .should()
        .callMethod(Instant.class, "now")
        .orShould()
        .callMethod(System.class, "currentTimeMillis")
        .check(ENGINE);
  }
}
