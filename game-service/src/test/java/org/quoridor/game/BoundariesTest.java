package org.quoridor.game;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.quoridor.contracts.SetupKey;
import org.quoridor.engine.Refusal;
import org.quoridor.engine.Setup;
import org.quoridor.game.domain.EngineErrors;
import org.quoridor.game.domain.Setups;
import org.quoridor.testing.ServiceBoundaries;

class BoundariesTest extends ServiceBoundaries {
  BoundariesTest() {
    super(new GameApi(), "org.quoridor.engine");
  }

  @Test
  void theQueueKnowsExactlyTheEnginesSetUps() {
    assertThat(Setup.ALL.stream().map(Setups::key))
        .containsExactlyInAnyOrderElementsOf(SetupKey.ALL);
  }

  @Test
  void everyRefusalOfTheEngineHasAnErrorCode() {
    assertThat(Refusal.values())
        .allSatisfy(refusal -> assertThat(EngineErrors.code(refusal).status()).isIn(409, 422));
  }

  @Test
  void theDomainUsesNoStorageNoClockAndNoOtherFeature() {
    classes()
        .that()
        .resideInAPackage("..game.domain")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "java.lang..",
            "java.time..",
            "java.util..",
            "org.jspecify..",
            "org.quoridor.engine..",
            "org.quoridor.contracts",
            "org.quoridor.platform.api",
            "org.quoridor.game",
            "org.quoridor.game.domain")
        .check(classes);
  }

  @Test
  void theHubKnowsNothingOfGames() {
    noClasses()
        .that()
        .resideInAPackage("..game.hub")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.quoridor.engine..", "..game.domain", "..game.store", "..game.view")
        .check(classes);
  }

  @Test
  void onlyTheFactoryCreatesGamesAndOnlyTheUpdaterChangesThem() {
    classes()
        .that()
        .haveSimpleName("GameWriter")
        .should()
        .onlyHaveDependentClassesThat()
        .haveNameMatching(".*\\.(GameFactory|GameUpdater|GameWriter).*")
        .check(classes);
  }
}
