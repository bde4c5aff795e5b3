<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.quoridor</groupId>
    <artifactId>quoridor-server</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>game-service</artifactId>
  <description>Games, clocks, tables, live streams and analysis.</description>

  <dependencies>
    <dependency>
      <groupId>org.quoridor</groupId>
      <artifactId>platform</artifactId>
    </dependency>
    <dependency>
      <groupId>org.quoridor</groupId>
      <artifactId>engine</artifactId>
    </dependency>
    <dependency>
      <groupId>org.quoridor</groupId>
      <artifactId>web</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-text</artifactId>
    </dependency>
    <dependency>
      <groupId>org.quoridor</groupId>
      <artifactId>test-support</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>io.quarkus</groupId>
        <artifactId>quarkus-maven-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <java.util.logging.manager>org.jboss.logmanager.LogManager</java.util.logging.manager>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
